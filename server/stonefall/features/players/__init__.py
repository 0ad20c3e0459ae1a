"""Players: names, what they have seen, history, ratings, and their own data."""
