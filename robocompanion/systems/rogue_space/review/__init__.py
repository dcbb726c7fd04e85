"""What is said of a sheet: its problems, its description and the rules reference."""
