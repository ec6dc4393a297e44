"""The map of the Realms. `plan` says where things lie, and `layers` what is drawn there."""
