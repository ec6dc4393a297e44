"""Making a new map, and its Realms, from a seed."""
