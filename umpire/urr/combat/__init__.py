"""A fight at a table, from opening the stacks to its result."""
