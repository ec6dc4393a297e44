"""What every game’s event pack shares: checking, comparing, briefings and heraldry."""
