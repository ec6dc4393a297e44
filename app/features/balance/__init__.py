"""`urr rehearse --games`: many games by bots, and a report on how fair the pack is."""
