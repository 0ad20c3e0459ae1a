"""Close public races of the last two days, played back."""

from collections.abc import Sequence

from stonefall.features.featured.bodies import FeaturedRace
from stonefall.features.featured.clearance import Clearance
from stonefall.features.featured.store import FeaturedStore
from stonefall.features.holds.service import Holds, examined_solves
from stonefall.features.holds.store import SolveId
from stonefall.features.replays.service import Replays
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.store.compaction import json_with_replay

_WINS_MS = range(15_000, 900_001)
"""A quicker win is over before it can be followed, and was probably a program's."""
_CLOSE = 1.25
"""The runner-up's time at most, as a multiple of the winner's."""
_MOST_RACERS = 12


def was_close(outcome: Outcome) -> bool:
    """Between racers on equal terms, of whom the first or the second is a person."""
    results = outcome.results
    if outcome.teams != "off" or not 2 <= len(results) <= _MOST_RACERS:
        return False
    first, second = results[:2]
    if first.time_ms is None or second.time_ms is None or any(each.head_start_s for each in results):
        return False
    is_close = first.time_ms in _WINS_MS and second.time_ms <= _CLOSE * first.time_ms
    return is_close and not (first.bot and second.bot)


class RecentRaces:
    def __init__(self, engine: Engine, store: FeaturedStore, clearance: Clearance) -> None:
        self._engine, self._store, self._clearance = engine, store, clearance
        self._replays, self._holds = engine.service(Replays), engine.service(Holds)
        engine.hooks.round_settled.add(self._note_round)

    async def latest(self, viewer: str | None, seen: Sequence[str]) -> bytes | None:
        for code, round_number in await self._store.recent(self._engine.store.clock.now()):
            if race_id(code, round_number) in seen:
                continue
            try:
                if body := await self._played_back(code, round_number, viewer):
                    return body
            except Refusal as refusal:
                if refusal.code == "unavailable":
                    return None
                if refusal.code != "not-found":
                    continue
            await self._store.remove_recent(code, round_number)
        return None

    async def _played_back(self, code: str, round_number: int, viewer: str | None) -> bytes | None:
        """None if it is not to be shown any more."""
        outcome = (await self._replays.find(code, round_number, None)).outcome
        chart = await self._engine.store.charts.of(outcome)
        names = {result.player: result.name for result in outcome.results if not result.bot}
        if not (
            await self._clearance.allows_round(code, round_number, names)
            and await self._clearance.allows_answer(chart)
            and await self._all_count(code, outcome)
            and (record := await self._replays.record(code, round_number))
        ):
            return None
        body = FeaturedRace(
            id=race_id(code, round_number),
            kind="played-back",
            chart=outcome.billing,
            ago_ms=self._engine.store.clock.now() - outcome.starts_at,
        )
        packed = await self._replays.workers.run(
            json_with_replay, body.model_dump(mode="json"), record, chart, outcome.results
        )
        await self._engine.custody.record(viewer, Exposure(code, round_number, chart, reveals_answer=True))
        return packed

    async def _all_count(self, code: str, outcome: Outcome) -> bool:
        solves = (SolveId(code, outcome.round, each.player) for each in examined_solves(outcome, None))
        return not any([await self._holds.state_of(solve) for solve in solves])

    async def _note_round(self, room: Room, outcome: Outcome) -> None:
        """It runs again with each verdict, so a race comes back when its held solve is accepted."""
        if was_close(outcome) and await self._store.is_round_clear(room.code, outcome.round):
            await self._store.add_recent(room.code, outcome.round, outcome.shown_at)
