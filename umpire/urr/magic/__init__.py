"""Rituals, special equipment, and the effects that last."""
