"""Robomeck: a d20 game of giant robots and the lives of their pilots."""
