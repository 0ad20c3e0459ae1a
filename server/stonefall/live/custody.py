"""Who may have a chart, or anything made from it. Every feature asks here, and none decides for itself.

A chart has two ways to a feature: from a room that raced it, and from someone who pastes it. Both pass an
embargo check here, so what a feature then does with the chart needs no check of its own. Whatever is sent
is recorded first. Which boards a viewer gets within a room is the business of `race/views/sight.py`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from stonefall.live.embargoed import Embargoed
from stonefall.live.hooks import Delivery, Hooks
from stonefall.puzzle.chart import Chart
from stonefall.race.events import Ended, Started
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Club, Managed, Solo
from stonefall.race.state.room import Room
from stonefall.store.store import Store

_RACE = "race"
"""The kind of holder that is one room, whose embargo ends with its race."""
_WITHHELD = "withheld"
"""The kind of holder that has no room, whose embargo ends at its time."""
_IN_PLAY = (
    "People are racing this chart here, or one very like it. "
    "It can be used when that race or contest is over."
)


class Need(Enum):
    """What someone wants of a room."""

    VISIT = auto()
    """The room as it stands, and its results."""
    OWN_RUN = auto()
    """To look over a finished round. Under embargo that is only for a racer who had the room alone."""
    EVERYTHING = auto()
    """The chart and every run, in a form that can be passed on."""


class Access(Enum):
    """How much someone may have of a club's room."""

    OWN_ROUNDS = auto()
    """They are not one of the club, and get only the rounds that they once raced there."""
    ALL_ROUNDS = auto()
    """The club has moved on to another room."""
    ROOM = auto()

    def refusal(self) -> Refusal:
        if self is Access.OWN_ROUNDS:
            return Refusal(
                "not-found", "This room is only for a group's members. Ask one for the group's link."
            )
        return Refusal("not-found", "The group has a new room. Race now, on its page, leads there.")


@dataclass(frozen=True, slots=True)
class Embargo:
    """What a feature declares of a room whose chart others, elsewhere, may still have to solve."""

    until: int
    """At the latest. It ends sooner if the feature stops declaring it."""
    reason: str
    """A sentence for whoever is refused."""
    private_to: frozenset[str] | None = None
    """Only these may visit the room, and look over its run. With None, anyone may visit."""
    is_lifted: bool = False
    """The chart is a secret no more, and all that is left is that the room is private."""


@dataclass(frozen=True, slots=True)
class Exposure:
    """What is about to be shown of one round."""

    code: str
    round: int
    chart: Chart = field(compare=False)
    reveals_answer: bool
    may_be_a_copy: bool = field(default=True, compare=False)
    """Its answer is then held against the player at any chart that it nearly is."""


class Custody:
    def __init__(self, store: Store, hooks: Hooks) -> None:
        self.declarers: dict[str, Callable[[str, str], Awaitable[Embargo | None]]] = {}
        """By the kind of a managed or solo room: takes its key and code, and gives the embargo in force."""
        self.doorkeepers: dict[str, Callable[[str, str, str | None], Awaitable[Access]]] = {}
        """By the kind of a club: takes its key, the room's code and the viewer."""
        self._call, self._now, self._hooks = store.pipeline.call, store.clock.now, hooks
        self._embargoed = Embargoed(store)
        hooks.before_append(Started).add(self._list)
        hooks.before_append(Ended).add(self._unlist)

    async def require(
        self, code: str, managed: Managed | Solo | None, viewer: str | None, need: Need
    ) -> Embargo | None:
        """Raises Refusal if the viewer may not have that of the room. Gives the embargo that allows it."""
        embargo = await self._declared(managed, code)
        if embargo and embargo.is_lifted and viewer in (embargo.private_to or ()):
            return None
        if embargo:
            is_open = need is Need.VISIT and embargo.private_to is None
            if not is_open and (need is Need.EVERYTHING or viewer not in (embargo.private_to or ())):
                raise Refusal("wrong-phase", embargo.reason)
        return embargo

    async def access(self, code: str, club: Club | None, viewer: str | None) -> Access:
        return await self.doorkeepers[club.kind](club.key, code, viewer) if club else Access.ROOM

    async def require_free(self, chart: Chart) -> None:
        """For a chart that is to get a new home, where hints or computers could give its answer away."""
        await self.require_no_embargo(chart)
        await self.note_new_home(chart)

    async def require_no_embargo(self, chart: Chart) -> None:
        """For a chart from outside, which may be an altered copy of one under embargo, or a part of it."""
        for each in (chart, *await self._embargoed.originals_of(chart)):
            if not await self.is_free(each):
                raise Refusal("wrong-phase", _IN_PLAY, {"embargo": True})

    async def is_free(self, chart: Chart) -> bool:
        for holder, listed in (await self._call("HGETALL", _key(chart))).items():
            (kind, key), (code, until) = holder.decode().split(":", 1), listed.decode().split(":")
            if self._now() < int(until) and (
                kind in (_RACE, _WITHHELD) or await self._declared(Managed(kind, key), code)
            ):
                return False
        return True

    async def withhold(self, chart: Chart, key: str, until: int) -> None:
        """Keeps a fresh chart that is to be played in solo games from any new home."""
        await self._hold(chart, f"{_WITHHELD}:{key}", "", self._now(), until)

    async def note_new_home(self, chart: Chart) -> None:
        """Before it is put where someone else may come to solve it."""
        await self._hooks.chart_reused.run(chart)

    async def record(self, player: str | None, shown: Exposure) -> None:
        """Before it is sent. Someone with no identity has no results that it could bear on."""
        if player:
            terms = shown.reveals_answer, shown.may_be_a_copy
            await self._hooks.chart_delivered.run(
                Delivery(player, shown.chart, shown.code, shown.round, *terms)
            )

    async def _declared(self, managed: Managed | Solo | None, code: str) -> Embargo | None:
        declare = self.declarers.get(managed.kind) if managed else None
        return await declare(managed.key, code) if managed and declare else None

    async def _list(self, event: Started, room: Room) -> None:
        """Not before the start, or a refusal would tell which chart is coming.

        A built-in chart is everyone's, and so is one that a host has pasted into an ordinary room.
        """
        source, embargo = room.pick.billing.source, await self._declared(room.managed, room.code)
        if room.managed and embargo and source != "collection":
            holder, until = f"{room.managed.kind}:{room.managed.key}", embargo.until
        elif source == "fresh" and event.deadline:
            holder, until = f"{_RACE}:{room.code}", event.deadline
        else:
            return
        await self._hold(event.chart, holder, room.code, event.at, until)

    async def _hold(self, chart: Chart, holder: str, code: str, now: int, until: int) -> None:
        key, life_ms = _key(chart), max(1, until - now)
        await asyncio.gather(
            self._call("HSET", key, holder, f"{code}:{until}"),
            self._call("PEXPIRE", key, life_ms, "NX"),
            self._call("PEXPIRE", key, life_ms, "GT"),
            self._embargoed.add(chart, holder, now, until),
        )

    async def _unlist(self, _: Ended, room: Room) -> None:
        if room.race and not room.solo:
            chart, holder = room.race.chart, f"{_RACE}:{room.code}"
            await asyncio.gather(
                self._call("HDEL", _key(chart), holder), self._embargoed.remove(chart, holder)
            )


def _key(chart: Chart) -> str:
    return f"sf:embargo:{chart.fingerprint()}"
