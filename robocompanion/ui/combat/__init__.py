"""The combat window. It draws any game’s fight from its questions, cards and events."""
