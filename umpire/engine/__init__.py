"""What runs any game: commands, events, entries, undo, stations and views."""
