"""Turn order and targeting, for the games in which units act one after another."""
