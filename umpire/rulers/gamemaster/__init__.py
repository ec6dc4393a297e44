"""The gamemaster’s own tools: the pack, house rules, news, and changes to the world."""
