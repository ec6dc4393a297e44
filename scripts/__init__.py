"""What runs before the console has an environment of its own: the standard library only."""
