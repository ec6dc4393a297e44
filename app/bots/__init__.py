"""Bots that play a game through its real commands, each from its own station's view."""
