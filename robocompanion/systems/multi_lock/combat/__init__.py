"""The rules that play at a table."""
