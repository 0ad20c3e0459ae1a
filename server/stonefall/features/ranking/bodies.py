"""What every table has, in whichever feature's answer it comes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LeftOut:
    """How an operator has changed a table. It names nobody."""

    disqualified: int = 0
    """Players who would be in it."""
    removed: int = 0
    """Players with a time that had counted in it, and was then removed or rejected."""
    you: bool = False
    """The caller is one of the disqualified."""
