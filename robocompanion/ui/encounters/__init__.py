"""The page on which the referee prepares an encounter."""
