"""The views of a storm, its fights and tables, and of duels."""
