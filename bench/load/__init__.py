"""Real races under load, beside a bare relay."""
