"""The game umpire sets a fact to what the table shows. Nothing follows from it, except victory."""
