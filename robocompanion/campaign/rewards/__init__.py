"""What fights and episodes leave on the sheets: awards, gains and damage."""
