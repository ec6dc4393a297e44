"""The city and the Vales: a plan and layers for each, and what only the printed maps have."""
