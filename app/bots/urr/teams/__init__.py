"""The bot that plays a team, a module for each kind of decision."""
