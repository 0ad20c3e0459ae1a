"""Tells pages that what they show has changed. docs/architecture.md explains it, under "Pushing"."""
