"""The after-action report, from a game’s folder to a page that needs no other file."""
