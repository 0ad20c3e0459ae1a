"""What a finisher can signal to those who are still solving."""

from dataclasses import dataclass
from typing import Literal

Sign = Literal["luck", "bravo", "phew", "love"]


@dataclass(frozen=True, slots=True)
class Reaction:
    sign: Sign
    at: int
    left: int
    """How many more its sender has in this race."""
