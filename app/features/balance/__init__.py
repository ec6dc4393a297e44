"""Many games by bots, and a report on how fair the pack is."""
