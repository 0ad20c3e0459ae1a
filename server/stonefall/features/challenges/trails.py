"""How far those who went before had got at each moment. A trail holds counts, and never a mark."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from itertools import starmap

from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.ghost import Footprint
from stonefall.features.ranking.standings import Entry
from stonefall.features.replays.service import Replays
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.store.compaction import solo_counts

Trail = tuple[Footprint, ...]

LANES = 8
_MOST_STEPS, _STEADY_STEPS = 80, 20
_TRAILS_KEPT = 512


class Trails:
    """Each is made from its run's replay when it is wanted, so none is stored."""

    def __init__(self, replays: Replays) -> None:
        self._replays = replays
        self._recent: OrderedDict[tuple[str, int], Trail] = OrderedDict()

    async def of_lanes(self, challenge: Challenge, entries: Sequence[Entry]) -> dict[str, Trail]:
        lanes = choose_lanes(entries, challenge.maker)
        trails = await asyncio.gather(*(self._of(challenge, entry) for entry in lanes))
        return {
            entry.player: trail or _steady(int(entry.score))
            for entry, trail in zip(lanes, trails, strict=True)
        }

    async def _of(self, challenge: Challenge, entry: Entry) -> Trail:
        ghost = challenge.ghost
        if ghost and (ghost.player, ghost.time_ms) == (entry.player, entry.score):
            return thinned(ghost.trail_with_progress())
        if entry.note is None:
            return ()
        run = (entry.note, int(entry.score))
        if run not in self._recent:
            try:
                self._recent[run] = await self._replayed(challenge.chart, *run)
            except Refusal:
                # The archive is away, or the room has expired. The race can do with a steady line.
                return ()
        self._recent.move_to_end(run)
        if len(self._recent) > _TRAILS_KEPT:
            self._recent.popitem(last=False)
        return self._recent[run]

    async def _replayed(self, chart: Chart, code: str, time_ms: int) -> Trail:
        record = await self._replays.record(code, 1)
        counts = await self._replays.workers.run(solo_counts, record, chart, time_ms) if record else []
        return thinned(tuple(starmap(Footprint, counts)))


def choose_lanes(entries: Sequence[Entry], maker: str | None) -> list[Entry]:
    """The maker, and an even spread from the fastest to the slowest, so that anyone has a rival nearby."""
    if len(entries) <= LANES:
        return list(entries)
    lanes = [entry for entry in entries if entry.player == maker]
    others, gaps = [entry for entry in entries if entry.player != maker], LANES - len(lanes) - 1
    return lanes + [others[step * (len(others) - 1) // gaps] for step in range(gaps + 1)]


def thinned(trail: Trail) -> Trail:
    """The last step in each short stretch of the run, and the last drop or wrong fill in each."""
    stretch_ms = trail[-1].ms // _MOST_STEPS + 1 if trail else 1
    last = {(step.ms // stretch_ms, bool(step.tally or step.fails)): at for at, step in enumerate(trail)}
    return tuple(trail[at] for at in sorted(last.values()))


def _steady(time_ms: int) -> Trail:
    shares = (step / _STEADY_STEPS for step in range(1, _STEADY_STEPS + 1))
    return tuple(Footprint(round(share * time_ms), 0, None, share) for share in shares)
