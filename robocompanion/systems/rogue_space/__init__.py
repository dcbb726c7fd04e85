"""Rogue Space: MECHS, in which mechs built from parts and infantry on foot fight with 2d6."""
