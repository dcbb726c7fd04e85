"""Sheet editors: shared parts here, and each game’s tabs in a package of its name."""
