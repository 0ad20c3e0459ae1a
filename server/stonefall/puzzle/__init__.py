"""Tilings, charts, marks and the interface that every genre fills. Pure."""
