"""Editing a game's pack in the browser."""
