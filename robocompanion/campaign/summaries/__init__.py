"""What is kept of a fight for the campaign: its figures and its story."""
