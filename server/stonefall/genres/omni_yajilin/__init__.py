"""Omni-Yajilin."""
