"""The JSON bodies of this feature's routes."""
