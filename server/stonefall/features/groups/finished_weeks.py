"""Keeps each finished week of a group as it was added up, for as long as nothing behind it has changed."""

import asyncio
import hashlib
from collections.abc import Collection, Mapping, Sequence
from datetime import date

import msgspec

from stonefall.features.daily.calendar import sunday_of, week_up_to
from stonefall.features.daily.schedule import Track, origin_of
from stonefall.features.groups.group import Group
from stonefall.features.groups.standings import Tally, tally
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet
from stonefall.live.engine import Engine
from stonefall.race.state.origin import Origin

_PREFIX = "sf:group-weeks:"
_LIFE_MS = 30 * 86_400_000
_TALLY = msgspec.msgpack.Decoder(Tally)


async def times_in(
    ranking: Ranking,
    group: Group,
    members: Sequence[str],
    origin: Origin,
    day: date,
    with_runs: bool = False,
    without: Collection[str] = (),
) -> Sheet:
    """Each member's time at that day's chart, which may be that of the player whose place they were given."""
    lost = {each.lost for each in group.passes if group.holder(each.lost, day) in members}
    ids = [each for each in (*members, *lost.difference(members)) if each not in without]
    sheet = await ranking.times_among(origin, ids, with_runs)
    return group.fold(sheet, day, await ranking.disqualified()) if lost else sheet


class FinishedWeeks:
    """A tally is stored behind a hash of all that it was made from, and names nobody."""

    def __init__(self, engine: Engine) -> None:
        self._call, self._ranking = engine.store.pipeline.call, engine.service(Ranking)
        engine.store.backups.leave_out(_PREFIX)

    async def tallies(
        self, group: Group, track: Track, rosters: Mapping[date, Sequence[str]], disqualified: frozenset[str]
    ) -> list[Tally]:
        """`rosters` is by Monday."""
        if not rosters:
            return []
        key, weeks = _PREFIX + group.id, [origin_of(track, monday) for monday in rosters]
        # The versions are read before any times, so a tally is never older than its stamp.
        versions, stored = await asyncio.gather(
            self._ranking.week_versions(weeks), self._call("HMGET", key, *map(str, weeks))
        )
        found = []
        for (monday, members), version, packed in zip(rosters.items(), versions, stored, strict=True):
            out = disqualified.intersection([*members, *(each.lost for each in group.passes)])
            made_from = (version, *members, "without", *sorted(out), *map(str, group.passes))
            stamp = hashlib.sha256(" ".join(made_from).encode()).digest()
            if packed and packed.startswith(stamp):
                found.append(_TALLY.decode(packed.removeprefix(stamp)))
                continue
            days = week_up_to(sunday_of(monday))
            sheets = await asyncio.gather(
                *(times_in(self._ranking, group, members, origin_of(track, day), day) for day in days)
            )
            found.append(tally(members, sheets, disqualified))
            await asyncio.gather(
                self._call(
                    "HSET", key, str(origin_of(track, monday)), stamp + msgspec.msgpack.encode(found[-1])
                ),
                self._call("PEXPIRE", key, _LIFE_MS),
            )
        return found
