"""What the console needs of the laptop: files, addresses, processes, the terminal and the clock."""
