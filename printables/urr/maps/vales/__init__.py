"""The map of the Vales. `plan` says where things lie, and `layers` what is drawn there."""
