"""The manual, served by the console itself, since the hall has no internet."""
