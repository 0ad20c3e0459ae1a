"""Places, points and ratings."""
