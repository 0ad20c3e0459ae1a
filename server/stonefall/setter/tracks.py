"""The two dailies: the main genre's, and the one that rotates through the others."""

from typing import Literal

Track = Literal["daily", "variety"]
TRACKS: tuple[Track, ...] = ("daily", "variety")
