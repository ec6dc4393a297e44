"""A turn’s phases, and moving play on."""
