"""What the keyboard does in every window."""
