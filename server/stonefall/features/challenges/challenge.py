"""A challenge, however it is stored. Pure.

One that holds its maker's run is stored as a *ghost*, and one of a chart alone as a *link*. Those are also
the kinds of their solo games.
"""

from dataclasses import dataclass
from hashlib import sha256

from stonefall.features.challenges.ghost import Ghost
from stonefall.features.challenges.revisions import Revision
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

    def is_open(self, now: int) -> bool:
        return now < self.until


@dataclass(frozen=True, slots=True)
class Published:
    """A challenge of a chart alone that is open to all, and whose attempts count at itself."""

    id: str
    maker: str
    revisions: tuple[Revision, ...]
    """The oldest first."""

    @property
    def present(self) -> Revision:
        return self.revisions[-1]

    @property
    def by_origin(self) -> dict[Origin, Revision]:
        """The latest revision of each table."""
        return {self.origin_of(revision): revision for revision in self.revisions}

    def origin_of(self, revision: Revision) -> Origin:
        return origin_at(self.id, revision.table)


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
    published: Published | None = None
    """The published chart at which its attempts count: itself, or the one whose run or chart it passes on."""

    @property
    def is_own_home(self) -> bool:
        return self.origin.kind == "link" and link_in(self.origin.key) == self.id

    @property
    def other_revisions(self) -> dict[Origin, Revision]:
        """One for each chart besides its own."""
        tables = self.published.by_origin if self.published else {}
        return {origin: revision for origin, revision in tables.items() if origin != self.origin}


def origin_at(link: str, table: int = 1) -> Origin:
    return Origin("link", link if table == 1 else f"{link}.{table}")


def link_in(key: str) -> str:
    """The challenge that the key of an origin names."""
    return key.partition(".")[0]


def gated_id(kind: str, key: str, name: str) -> str:
    """It need be no secret, since the gate decides who gets in."""
    return sha256(f"{kind}:{key}:{name}".encode()).hexdigest()[:ID_LENGTH]


def challenge_of(solo: Solo) -> str | None:
    """The id of the challenge at which a game is played."""
    return solo.ghost or (link_in(solo.key) if solo.kind == "link" else None)
