"""A challenge, however it is stored. Pure.

One that holds its maker's run is stored as a *ghost*, and one of a chart alone as a *link*. Those are also
the kinds of their solo games.
"""

from dataclasses import dataclass
from hashlib import sha256

from stonefall.features.challenges.ghost import Ghost
from stonefall.puzzle.chart import Chart
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Billing

ID_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Gate:
    """Marks a challenge that a feature has opened for some players only."""

    kind: str
    key: str
    until: int
    """Its chart is under embargo until then. An attempt that begins later is practice."""

    @property
    def topic(self) -> str:
        """Its feature announces who is inside the gate here, and readmits whoever leaves."""
        return f"{self.kind}:{self.key}"


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    maker: str | None
    chart: Chart
    billing: Billing
    origin: Origin
    """Where its attempts count: at itself, another challenge, a daily or a built-in chart."""
    ghost: Ghost | None = None
    gate: Gate | None = None


def origin_at(link: str) -> Origin:
    return Origin("link", link)


def gated_id(kind: str, key: str, name: str) -> str:
    """It need be no secret, since the gate decides who gets in."""
    return sha256(f"{kind}:{key}:{name}".encode()).hexdigest()[:ID_LENGTH]


def challenge_of(solo: Solo) -> str | None:
    """The id of the challenge at which a game is played."""
    return solo.ghost or (solo.key if solo.kind == "link" else None)
