"""Makes a series or a contest of a set. Each gets the charts as they are then, and is made once."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.service import Challenges
from stonefall.features.sets.chart_set import ChartSet
from stonefall.features.sets.pasting import about_chart
from stonefall.features.sets.reserving import ForContest, Reservation, Reserving
from stonefall.features.sets.store import SetStore, topic_of
from stonefall.features.tournaments.bodies import NewTournament, RoundPlan, WindowPlan
from stonefall.features.tournaments.service import Tournaments
from stonefall.live.engine import Engine
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import race_opening
from stonefall.race.state.options import USUAL
from stonefall.race.state.pick import Pick

_CONTEST_MS = 7 * 86_400_000
_BY_GRADE: dict[str | None, tuple[int, int]] = {"easy": (10, 5), "medium": (25, 10), "hard": (50, 20)}
"""A chart's points in a contest, and the minutes that it is given."""


class Uses:
    def __init__(self, engine: Engine, store: SetStore, reserving: Reserving) -> None:
        self._engine, self._store, self._reserving = engine, store, reserving
        self._finder, self._tournaments = engine.service(Challenges).finder, engine.service(Tournaments)

    async def charts_of(self, found: ChartSet) -> list[Challenge]:
        """Closed ones too. A removed one is left out."""
        return [each for each in await asyncio.gather(*map(self._finder.find, found.challenges)) if each]

    async def require_charts(self, found: ChartSet) -> list[Challenge]:
        if challenges := await self.charts_of(found):
            return challenges
        raise Refusal("wrong-phase", "This set has no charts yet.")

    async def series(self, found: ChartSet) -> str:
        """A room's code. It is the last one, while that waits in its first lobby with the same charts."""
        picks, registry = (
            await self._free_picks(found, await self.require_charts(found)),
            self._engine.registry,
        )

        async def waiting(now: ChartSet) -> str | None:
            if now.series is None or not await self._engine.store.logs.exists(now.series):
                return None
            room = await registry.state_of(now.series)
            is_same = (room.maker or room.host) == now.maker and [room.pick, *room.coming] == picks
            return room.code if is_same and room.round == 1 and room.race is None else None

        longest_s = max(USUAL.time_limit_s, *(60 * _terms_for(pick)[1] for pick in picks))
        options = replace(USUAL, rounds=len(picks), time_limit_s=longest_s)
        opening = partial(race_opening, maker=found.maker, pick=picks[0], options=options, coming=picks[1:])
        return await self._once(
            found, "series", waiting, partial(registry.create, opening), self._engine.store.logs.delete
        )

    async def contest(self, found: ChartSet, address: str) -> str:
        """A tournament's code. It is the last one, until that is over. Its challenges close meanwhile."""
        hosting = self._tournaments.hosting

        async def make() -> str:
            challenges = await self.require_charts(found)
            picks = await self._free_picks(found, challenges)
            terms = [_terms_for(pick) for pick in picks]
            window = WindowPlan(
                closes_at=self._engine.store.clock.now() + _CONTEST_MS,
                duration_s=60 * sum(minutes for _, minutes in terms),
            )
            rounds = tuple(RoundPlan(weight=points) for points, _ in terms)
            wanted = NewTournament(title=found.title, rounds=rounds, window=window)
            return (await hosting.create(found.maker, address, wanted, picks)).code

        async def closed(before: ChartSet) -> ChartSet:
            if before.is_closing and before.contest:
                await self.reserve(before, dict.fromkeys(found.challenges, ForContest(before.contest)))
            return replace(before, is_closing=False)

        code = await self._once(
            found, "contest", self.contest_of, make, partial(hosting.delete, host=found.maker)
        )
        await self._store.change(found.id, closed)
        return code

    async def contest_of(self, found: ChartSet) -> str | None:
        return found.contest if found.contest and await self._reserving.is_on(found.contest) else None

    async def reserve(self, found: ChartSet, reservations: dict[str, Reservation]) -> None:
        await self._reserving.reserve(found.maker, reservations)
        self._engine.topics.readmit(topic_of(found.id))

    async def _free_picks(self, found: ChartSet, challenges: list[Challenge]) -> list[Pick]:
        """Refuses if racing one of them would give away a chart that others have still to solve."""
        reserved = await self._reserving.among(found.maker, found.challenges)

        async def pick_of(number: int, challenge: Challenge) -> Pick:
            with about_chart(number):
                if challenge.id in reserved:
                    raise Refusal("wrong-phase", str(reserved[challenge.id]))
                await self._engine.custody.require_free(challenge.chart)
            return fixed_pick("text", challenge.chart, challenge.billing.caveat)

        return [await pick_of(number, each) for number, each in enumerate(challenges, 1)]

    async def _once(
        self,
        found: ChartSet,
        use: Literal["series", "contest"],
        standing: Callable[[ChartSet], Awaitable[str | None]],
        make: Callable[[], Awaitable[str]],
        discard: Callable[[str], Awaitable[object]],
    ) -> str:
        """Of two that are made at once, the first to be noted in the set stands."""
        if code := await standing(found):
            return code
        try:
            made = await make()
        except Refusal:
            # The other request may have reserved the charts by now.
            if code := await standing(await self._store.get(found.id)):
                return code
            raise

        async def noted(before: ChartSet) -> ChartSet:
            if await standing(before):
                return before
            if use == "series":
                return replace(before, series=made)
            return replace(before, contest=made, is_closing=True)

        code = str(getattr(await self._store.change(found.id, noted), use))
        if code != made:
            await discard(made)
        return code


def _terms_for(pick: Pick) -> tuple[int, int]:
    """A chart with no grade counts as a middling one."""
    return _BY_GRADE.get(pick.billing.difficulty, _BY_GRADE["medium"])
