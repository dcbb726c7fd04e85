"""What is said of a sheet: its prices, problems and flags, its description, and the rules in brief."""
