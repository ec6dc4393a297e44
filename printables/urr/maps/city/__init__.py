"""The map of the city. `plan` says where things lie, and `layers` what is drawn there."""
