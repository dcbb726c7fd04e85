"""The sidebar that lists a campaign's documents, and what can be done to them from there."""
