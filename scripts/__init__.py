"""The developers' tools. `launch` runs before any package is installed, so it imports none."""
