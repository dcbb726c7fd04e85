"""What a battle is made of, and the rules that only work things out."""
