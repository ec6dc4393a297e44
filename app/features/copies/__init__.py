"""Copies of a game: backups, the mirror on a stick and the second laptop, and checking them."""
