"""The views of the week’s jobs: books, upkeep, market, magic, raids, siege and panic."""
