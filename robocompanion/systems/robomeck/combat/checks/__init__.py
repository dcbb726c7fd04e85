"""The checks: all that a pilot does besides taking turns. The combat window offers these on any unit at any moment."""
