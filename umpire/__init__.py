"""The rules. Nothing here reads a file, a clock or a random source: all three are passed in."""
