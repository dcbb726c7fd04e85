"""The referee's panels: orders, the mission, notes, new arrivals and the report."""
