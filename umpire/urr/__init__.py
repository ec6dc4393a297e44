"""The rules of The Freedom of Urr, a folder for each topic. `game.py` puts them together."""
