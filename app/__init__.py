"""The console that runs a game, in layers from `cli` down to `system`."""

VERSION = "2.0.0"
