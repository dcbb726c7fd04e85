"""Battles played by the tactics alone: one, many, and what they came to."""
