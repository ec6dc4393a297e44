"""The rules of Rulers, a folder for each topic. `game.py` puts them together."""
