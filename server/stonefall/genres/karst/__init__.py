"""Karst."""
