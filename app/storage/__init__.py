"""A game’s SQLite file: the journal, the keys and the settings."""
