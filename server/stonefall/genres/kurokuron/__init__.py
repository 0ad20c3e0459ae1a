"""Hexagonal Kurokuron."""
