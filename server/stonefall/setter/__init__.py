"""Charts from and to the outside world."""
