"""The rules of The Freedom of Urr, a module per topic."""
