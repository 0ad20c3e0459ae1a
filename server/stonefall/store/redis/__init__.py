"""Reaching Redis: pipelines, topology, subscriptions, its clock, and the one that the server runs."""
