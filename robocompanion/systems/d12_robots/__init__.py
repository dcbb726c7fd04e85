"""The d12 transforming robots game."""
