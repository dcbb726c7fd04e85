"""Simulating and balancing encounters, for any game, through the protocol."""
