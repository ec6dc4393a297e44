"""The documents of The Freedom of Urr, a module for each. `kit.py` lists them."""
