"""The Profile tab, which is the same in every game: looks, portraits, lines and notes."""
