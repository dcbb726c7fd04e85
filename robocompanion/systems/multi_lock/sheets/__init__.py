"""The game's sheet."""
