"""Armies, their orders, and the battles and sieges that follow."""
