"""Talks between teams: journeys through the Vales, meetings, and agreements."""
