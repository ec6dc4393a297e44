"""The views of players, characters, agreements and journeys."""
