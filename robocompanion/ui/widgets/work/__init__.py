"""Slow work: its thread, its progress bar and its dialog."""
