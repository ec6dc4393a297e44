"""The clock, turns and phases, and what may be done only so often."""
