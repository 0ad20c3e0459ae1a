"""Seats and boards when racers are in teams."""
