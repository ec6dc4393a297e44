"""Mechanics that any game may use: cards, dice sums, maps of regions, and odds."""
