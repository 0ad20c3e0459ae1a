"""Ratings, by openskill's Plackett-Luce model.

A rating is kept as its changes, one for each race. They combine in any order, and a repeat is harmless.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import prod

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_SHOWN_START = 1500
_SHOWN_PER_MU = 40


@dataclass(frozen=True, slots=True)
class Change:
    mu_added: float
    sigma_factor: float


def changes_after(places: Mapping[str, int], past: Mapping[str, list[Change]]) -> dict[str, Change]:
    before = [
        _MODEL.rating(
            mu=_MODEL.mu + sum(change.mu_added for change in past[player]),
            sigma=_MODEL.sigma * prod(change.sigma_factor for change in past[player]),
        )
        for player in places
    ]
    old = [(rating.mu, rating.sigma) for rating in before]
    after = _MODEL.rate([[rating] for rating in before], ranks=list(places.values()))
    return {
        player: Change(new.mu - mu, new.sigma / sigma)
        for player, (mu, sigma), (new,) in zip(places, old, after, strict=True)
    }


def shown_points(changes: Iterable[Change]) -> int:
    return round(_SHOWN_PER_MU * sum(change.mu_added for change in changes))


def shown_rating(changes: Iterable[Change]) -> int:
    return _SHOWN_START + shown_points(changes)
