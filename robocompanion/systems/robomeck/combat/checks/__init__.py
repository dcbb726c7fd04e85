"""Everything outside the cockpit. The combat window offers these on any unit at any moment."""
