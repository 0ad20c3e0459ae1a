"""Nikoli's Sto-stone."""
