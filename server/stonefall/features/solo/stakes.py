"""What it costs a player to have a chart solved for them, outside the game in which it is timed."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from stonefall.features.players.chart_lists import ChartList
from stonefall.features.players.checked import IN_A_CHECK
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.solo.bodies import Stake
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.events import Hinted
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo, WhyPractice
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.setter.nearness.evidence import originals_of


class Offer(NamedTuple):
    """A chart that everyone can begin now, with one timed attempt."""

    origin: Origin
    chart: Chart


class _Games(Protocol):
    async def offers(self) -> Mapping[str, Offer]: ...
    async def running(self, code: str, player: str) -> Solo | None: ...
    async def make_practice(self, code: str, player: str, why: WhyPractice) -> None: ...


class _Attempt(NamedTuple):
    kind: str
    chart: Chart
    code: str | None = None
    """If it has begun."""


class Stakes:
    def __init__(self, engine: Engine, games: _Games) -> None:
        self._games, self._players, self._now = games, engine.service(Players), engine.store.clock.now
        self._timed = ChartList(engine.store.pipeline, self._now, "timed")
        """The attempts that may still be under way, by their rooms."""
        self._players.kept.append(Kept("timed attempts", merge=self._timed.merge))
        engine.hooks.before_append(Hinted).add(self._on_hint)
        engine.hooks.round_settled.add(self._forget)

    async def note_begun(self, player: str, code: str, chart: Chart, solo: Solo) -> None:
        if is_ranked(solo):
            await self._timed.add(player, code, chart)

    async def cost_of_solving(self, player: str, charts: Sequence[Chart]) -> Stake | None:
        """It changes nothing."""
        return _stake_of(await self._attempts(player, charts))

    async def before_solving(
        self, player: str, charts: Sequence[Chart], *, agreed: bool, in_room: str | None = None
    ) -> Stake | None:
        """Gives the first timed attempt that it ends. Unless that is `agreed`, it refuses and ends none."""
        attempts = await self._attempts(player, charts, in_room)
        stake = _stake_of(attempts)
        if stake and not agreed:
            raise Refusal(
                "at-stake",
                "This is a chart at which you have one timed attempt, or nearly that chart. "
                "Going on counts as a hint, and makes the attempt practice.",
                stake.model_dump(),
            )
        for _, chart, code in attempts:
            await self._players.store.note_seen(player, chart.fingerprint(), IN_A_CHECK, self._now())
            if code:
                await self._games.make_practice(code, player, "shown" if in_room else "hint")
        for chart in charts:
            await self._players.checked.note(player, chart)
        return stake

    async def _attempts(self, player: str, charts: Sequence[Chart], but: str | None = None) -> list[_Attempt]:
        found = []
        for chart in charts:
            begun, to_come = await asyncio.gather(
                self._begun(player, chart, but), self._unseen(player, chart)
            )
            found += begun + to_come
        return found

    async def _begun(self, player: str, copy: Chart, but: str | None) -> list[_Attempt]:
        listed, first = await asyncio.gather(
            self._timed.of(player, copy.genre), self._players.store.sighting(player, copy.fingerprint())
        )
        originals = originals_of(copy, listed.values())
        rooms = {entry.name: chart for entry, chart in listed.items() if chart in originals}
        # The list lacks the oldest attempts, and those that an earlier release began.
        if first and first.race != IN_A_CHECK:
            rooms.setdefault(first.code, copy)
        # A room that is running a hook cannot be read until the hook ends.
        rooms.pop(but or "", None)
        games = [(await self._games.running(code, player), chart, code) for code, chart in rooms.items()]
        return [_Attempt(solo.kind, chart, code) for solo, chart, code in games if solo and is_ranked(solo)]

    async def _unseen(self, player: str, copy: Chart) -> list[_Attempt]:
        offers = {
            key: each for key, each in (await self._games.offers()).items() if each.chart.genre == copy.genre
        }
        originals = originals_of(copy, (offer.chart for offer in offers.values()))
        return [
            _Attempt(origin.kind, chart)
            for origin, chart in offers.values()
            if chart in originals and not await self._players.has_seen(player, chart)
        ]

    async def _on_hint(self, _: Hinted, room: Room) -> None:
        """A pasted chart can be a copy of another, so its hints cost what a check of it would."""
        if room.race and room.pick.billing.source == "text":
            for player in room.members:
                await self.before_solving(player, [room.race.chart], agreed=True, in_room=room.code)

    async def _forget(self, room: Room, outcome: Outcome) -> None:
        if room.solo:
            await self._timed.remove(outcome.results[0].player, room.code)


def _stake_of(attempts: Sequence[_Attempt]) -> Stake | None:
    return Stake(kind=attempts[0].kind, under_way=bool(attempts[0].code)) if attempts else None


def is_ranked(solo: Solo) -> bool:
    """Nobody else sees a time on an endless or a pasted chart."""
    return not solo.practice and solo.kind not in ("endless", "own")
