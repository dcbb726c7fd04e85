"""Results that are slow to work out. The library keeps them, and each can be made again."""
