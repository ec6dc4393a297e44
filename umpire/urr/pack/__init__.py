"""The event pack: every number, team, unit, area and role of a game of Urr."""
