"""The balance report of Rulers."""
