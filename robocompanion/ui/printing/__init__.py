"""The Print window."""
