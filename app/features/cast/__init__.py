"""The organisers' list of who plays whom: from a spreadsheet to a change in the game."""
