"""The one rule for places. Every table supplies exact scores, and rounds them only to show them."""

from collections.abc import Hashable, Mapping
from typing import Any, TypeVar

_Who = TypeVar("_Who", bound=Hashable)


def places(scores: Mapping[_Who, Any], first: int = 1) -> dict[_Who, int]:
    """Best first, where the lowest score is best. A score is anything that sorts, such as a tuple.

    Equal scores share a place and keep the order in which they were given, and the next place is skipped.
    """
    ranked: dict[_Who, int] = {}
    place, last = first, None
    for position, who in enumerate(sorted(scores, key=scores.__getitem__), first):
        if ranked and scores[who] != last:
            place = position
        ranked[who], last = place, scores[who]
    return ranked
