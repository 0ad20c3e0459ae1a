"""Stonefall: race pencil puzzles. The Python modules are internal; docs/ lists what is public."""
