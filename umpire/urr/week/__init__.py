"""The siege between storms: upkeep, supplies, marches, engines, raids, magic and panic."""
