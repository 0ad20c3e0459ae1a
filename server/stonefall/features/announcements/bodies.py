"""Announcements have no routes, and so no bodies."""
