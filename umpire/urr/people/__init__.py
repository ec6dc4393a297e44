"""Characters and their duels, and the players who are cast in them."""
