"""Finished rounds, played again."""
