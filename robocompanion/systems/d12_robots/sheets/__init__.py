"""The game's sheet, with its tables, prices and edits."""
