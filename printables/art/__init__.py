"""What the maps are drawn with, as plain data that both the screens and the paper read."""
