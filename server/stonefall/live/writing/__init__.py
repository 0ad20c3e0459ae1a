"""How commands become stored events."""
