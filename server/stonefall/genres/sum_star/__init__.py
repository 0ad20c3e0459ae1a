"""Sum Star."""
