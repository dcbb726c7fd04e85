"""A fight under way: what it asks, how it is answered, and its history."""
