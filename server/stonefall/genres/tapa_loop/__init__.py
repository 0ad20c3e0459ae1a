"""Rhombile Transparent Tapa Loop."""
