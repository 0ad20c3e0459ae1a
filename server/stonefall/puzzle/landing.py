"""What a drop shows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Piece:
    cells: tuple[int, ...]
    fall: int
    """In rows."""


@dataclass(frozen=True, slots=True)
class Landing:
    """Where a player's own pieces come to rest in a drop."""

    pieces: tuple[Piece, ...]
    filled: tuple[int, ...]
    gaps: tuple[int, ...]
    overflow: tuple[int, ...]
