"""Drawings that screens and paper share."""
