"""The library: one SQLite file that holds every sheet, encounter and fight with its history."""
