"""Raiding parties, their secret missions, and what they steal."""
