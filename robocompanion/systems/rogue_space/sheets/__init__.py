"""The game's sheets, and what follows from them alone."""
