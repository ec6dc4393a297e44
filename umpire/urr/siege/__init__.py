"""What wears the city down: engines, the cannon, the walls and panic."""
