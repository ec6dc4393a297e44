"""Printing a game's kit, from the terminal and from the Print page."""
