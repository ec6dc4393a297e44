"""What many rehearsals of one pack come to, whatever the game."""
