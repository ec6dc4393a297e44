"""The one writer, and what it works with: its scheduler, the log, packs and a game’s folder."""
