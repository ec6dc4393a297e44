"""After-action reports: what all games share, and a folder for each game's own sections."""
