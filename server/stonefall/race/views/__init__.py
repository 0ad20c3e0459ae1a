"""Who sees what, and the messages that carry it."""
