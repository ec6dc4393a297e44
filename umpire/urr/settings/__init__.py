"""The Setup page: figures that the game umpire lays over the pack, before play or during it."""
