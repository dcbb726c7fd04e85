"""What is said of a sheet: its review, its description and the rules in brief."""
