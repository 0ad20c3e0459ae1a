"""Trapezoids."""
