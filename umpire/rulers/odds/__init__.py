"""The odds that `/api/odds` works out for Rulers."""
