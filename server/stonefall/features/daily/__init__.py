"""The daily challenge: a chart for each date, its leaderboard, and streaks."""
