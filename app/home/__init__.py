"""Home: the laptop's own page, from which games are made, opened, begun again and deleted."""
