"""Walks every route, page and command, on usual data and on ten times as much, and prints the worst."""
