"""Urr's balance report: what is kept of each game, and a module for each section."""
