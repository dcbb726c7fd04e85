"""Super Robot Taisen Iwaku, by Paorou-sama."""
