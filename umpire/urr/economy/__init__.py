"""Food, gold and goods: transfers, trades, upkeep, growth, the market and mercenaries."""
