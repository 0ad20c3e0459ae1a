"""What it costs a player to have a chart solved for them, outside the game in which it is timed."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from stonefall.features.players.chart_lists import ChartList
from stonefall.features.players.checked import IN_A_CHECK
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.solo.bodies import Stake
from stonefall.live.engine import Engine
from stonefall.live.hooks import Delivery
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
        engine.hooks.chart_delivered.add(self._on_answer_shown)
        engine.hooks.round_settled.add(self._forget)

    async def note_begun(self, player: str, code: str, chart: Chart, solo: Solo) -> None:
        if _is_at_stake(solo):
            await self._timed.add(player, code, chart)

    async def cost_of_solving(self, player: str | None, charts: Sequence[Chart]) -> Stake | None:
        """It changes nothing. Someone with no identity has every attempt still to come."""
        if player is None:
            return _stake_of([each for chart in charts for each in await self._offered_like(chart)])
        return _stake_of(await self._attempts(player, charts))

    async def before_solving(self, player: str, charts: Sequence[Chart], *, agreed: bool) -> Stake | None:
        """Gives the first timed attempt that it ends. Unless that is `agreed`, it refuses and ends none."""
        attempts = await self._attempts(player, charts)
        stake = _stake_of(attempts)
        if stake and not agreed:
            raise Refusal(
                "at-stake",
                "This is a chart at which you have one timed attempt, or nearly that chart. "
                "Going on counts as a hint, and makes the attempt practice.",
                stake.model_dump(),
            )
        await self._end(player, attempts, "hint")
        for chart in charts:
            await self._players.checked.note(player, chart)
        return stake

    async def _end(self, player: str, attempts: Sequence[_Attempt], why: WhyPractice) -> None:
        for _, chart, code in attempts:
            await self._players.store.note_seen(player, chart.fingerprint(), IN_A_CHECK, self._now())
            if code:
                await self._games.make_practice(code, player, why)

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
        return [
            _Attempt(solo.kind, chart, code) for solo, chart, code in games if solo and _is_at_stake(solo)
        ]

    async def _unseen(self, player: str, copy: Chart) -> list[_Attempt]:
        offered = await self._offered_like(copy)
        return [each for each in offered if not await self._players.has_seen(player, each.chart)]

    async def _offered_like(self, copy: Chart) -> list[_Attempt]:
        offers = {
            key: each for key, each in (await self._games.offers()).items() if each.chart.genre == copy.genre
        }
        originals = _originals_on_offer(copy, tuple(offer.chart for offer in offers.values()))
        return [_Attempt(origin.kind, chart) for origin, chart in offers.values() if chart in originals]

    async def _on_hint(self, _: Hinted, room: Room) -> None:
        """A pasted chart can be a copy of another, which its player may meet later."""
        if room.race and room.pick.billing.source == "text":
            for player in room.members:
                await self._players.checked.note(player, room.race.chart)

    async def _on_answer_shown(self, shown: Delivery) -> None:
        """A copy's answer is nearly the original's. `Players` notes where the chart itself is first met."""
        if shown.reveals_answer and shown.may_be_a_copy:
            attempts = await self._attempts(shown.player, [shown.chart], shown.code)
            itself = shown.chart.fingerprint()
            lost = [each for each in attempts if each.code or each.chart.fingerprint() != itself]
            await self._end(shown.player, lost, "shown")

    async def _forget(self, room: Room, outcome: Outcome) -> None:
        if room.solo:
            await self._timed.remove(outcome.results[0].player, room.code)


@lru_cache(maxsize=128)
def _originals_on_offer(copy: Chart, offered: tuple[Chart, ...]) -> list[Chart]:
    """It is the same for each player, and is asked whenever one is shown an answer."""
    return originals_of(copy, offered)


def _stake_of(attempts: Sequence[_Attempt]) -> Stake | None:
    return Stake(kind=attempts[0].kind, under_way=bool(attempts[0].code)) if attempts else None


def _is_at_stake(solo: Solo) -> bool:
    """An endless game too, whose run can become a challenge. A pasted chart was never a secret."""
    return not solo.practice and solo.kind != "own"


def is_ranked(solo: Solo) -> bool:
    """No table has a time on an endless or a pasted chart."""
    return _is_at_stake(solo) and solo.kind != "endless"
