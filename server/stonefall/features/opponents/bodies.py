"""This feature has no routes, and so no JSON bodies."""
