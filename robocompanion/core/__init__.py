"""What every game shares: sheets, reviews, the table, the game protocol and the history of a fight."""
