"""The report of a campaign of Rulers."""
