"""The map: Regions, Locations, Settlements, and travel between them."""
