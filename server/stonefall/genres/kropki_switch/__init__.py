"""Kropki Switch."""
