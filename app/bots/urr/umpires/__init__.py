"""The bots that play the game umpire, the map umpires and the tables."""
