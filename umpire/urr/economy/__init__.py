"""Food and gold: transfers, trades, upkeep, crops, the market and mercenaries."""
