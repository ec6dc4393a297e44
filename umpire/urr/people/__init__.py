"""The players: who is cast in which role, who has come, and who needs a new one."""
