"""Widgets that any page can use. They show users' text as it is, and follow the theme."""
