"""What every game’s printed kit shares: documents, join cards and the packing list."""
