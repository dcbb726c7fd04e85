"""Campaigns and their house rules."""
