"""What follows a round: its results, its sealed record, and how long that is kept."""
