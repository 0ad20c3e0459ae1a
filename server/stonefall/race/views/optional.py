"""Fields that a message has only if they are set."""

from dataclasses import field
from itertools import repeat
from typing import Any

from msgspec import UNSET


def left_out() -> Any:
    """msgspec does not encode the field until it is given a value, and the schema shows it as optional."""
    # Not a lambda, which would be three Python calls for every stroke.
    return field(default_factory=repeat(UNSET).__next__)
