"""Bots that play a campaign of Rulers."""
