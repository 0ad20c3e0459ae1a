"""Private tables for the daily."""
