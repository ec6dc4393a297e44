"""What outlives the laptop and its disk: backups, the mirror, the second laptop, and verifying."""
