"""How stored events reach those who are connected. Start with `broadcast.py`."""
