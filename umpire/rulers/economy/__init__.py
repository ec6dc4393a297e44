"""Resources: production, upkeep, buildings and each Realm’s books."""
