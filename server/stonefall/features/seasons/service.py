"""A season's table, with its past winners."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import chain

from stonefall.features.daily.calendar import DAY, FIRST_DAY, monday_of
from stonefall.features.daily.schedule import TRACKS, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.group import Group
from stonefall.features.groups.service import Groups
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Circle, Sheet
from stonefall.features.seasons.bodies import SeasonRow, SeasonTable, SeasonWon
from stonefall.features.seasons.ledger import Ledger
from stonefall.features.seasons.locks import GroupLocks
from stonefall.features.seasons.quarters import WEEK, mondays, season_after, season_of, seasons_before
from stonefall.features.seasons.results import GroupResults
from stonefall.features.seasons.scoring import Line, summed
from stonefall.features.seasons.store import SUMS, SeasonStore
from stonefall.features.seasons.week_charts import WeekCharts
from stonefall.live.engine import Engine
from stonefall.race.state.origin import Origin

SEASONS_LISTED = 12


class Seasons:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._store, self._adding = engine, SeasonStore(engine.store.pipeline), GroupLocks()
        self._groups, self._daily = engine.service(Groups), engine.service(Daily)
        self._ranking = engine.service(Ranking)
        self.week_charts = WeekCharts(engine, self._store)
        self._results = GroupResults(engine, self._store, self.week_charts)
        self._groups.ended.add(self.week_charts.clear)
        engine.store.backups.leave_out(SUMS)

    async def table(self, group_id: str, viewer: str, day: date) -> SeasonTable:
        """Of the season that `day` is in."""
        group, today = await self._groups.read(group_id), self._daily.today()
        season, this_week = season_of(day), monday_of(today)
        end = season_after(season)
        earlier = seasons_before(season, await self._founded(group), SEASONS_LISTED)
        async with self._adding.of(group.id):
            ledger = await self._ledger(group, mondays(min([season, *earlier]), min(end, this_week + WEEK)))
            finished = await ledger.weeks(season, min(end, this_week), viewer)
            lines = summed((finished, await ledger.week(this_week, viewer) if this_week < end else {}))
            tops = await ledger.tops(earlier)
        listed = {player: line for player, line in lines.items() if player in group.members or any(line)}
        circle = await self._ranking.circle(list(dict.fromkeys(chain(listed, *tops))), viewer)
        return SeasonTable(
            first_day=season,
            last_day=end - DAY,
            today=today,
            rows=_rows(circle, listed),
            left_out=_left_out(listed, viewer),
            earlier=tuple(_won(circle, first, top) for first, top in zip(earlier, tops, strict=True) if top),
        )

    async def _founded(self, group: Group) -> date:
        """A group that is older than dates of joining goes back to the site's first daily."""
        founded = min(chain(group.members.values(), (spell.since for spell in group.former)))
        return founded if founded >= FIRST_DAY else await self._daily.first_day()

    async def _ledger(self, group: Group, weeks: Sequence[date]) -> Ledger:
        """A finished week also has former members, of whose dailies only the site's versions tell."""
        own, of_site, disqualified = await asyncio.gather(
            self._store.versions(group.id, weeks),
            self._ranking.week_versions(list(chain.from_iterable(map(_dailies_of, weeks)))),
            self._ranking.disqualified(),
        )
        versions: dict[date, object] = dict(
            zip(weeks, zip(own, of_site[::2], of_site[1::2], strict=True), strict=True)
        )
        # This week's would change with every stranger's solve.
        if weeks[-1] == monday_of(self._daily.today()) and not self._engine.store.shares_with_older:
            versions[weeks[-1]] = own[-1]
        return Ledger(self._store, self._results, group, sorted(group.spells), disqualified, versions)


@lru_cache(maxsize=1024)
def _dailies_of(monday: date) -> tuple[Origin, ...]:
    return tuple(origin_of(track, monday) for track in TRACKS)


def _rows(circle: Circle, lines: Mapping[str, Line]) -> tuple[SeasonRow, ...]:
    by_name = sorted(circle.names.keys() & lines.keys(), key=circle.names.__getitem__)
    rows = []
    for rank, player, name, score, _ in circle.rank(
        Sheet({each: -lines[each].points for each in by_name})
    ).top:
        races, charts, dailies, *_rest, won, lost, drawn = lines[player]
        rows.append(SeasonRow(rank, player, name, -int(score), races, charts, dailies, won, lost, drawn))
    return tuple(rows)


def _won(circle: Circle, season: date, top: Mapping[str, Line]) -> SeasonWon:
    winners = circle.rank(Sheet({each: -line.points for each, line in top.items() if line.points})).winners
    points = top[winners[0].player].points if winners else 0
    names = tuple(sorted(winner.name for winner in winners))
    return SeasonWon(season, names, points, _left_out(top, circle.viewer))


def _left_out(lines: Mapping[str, Line], viewer: str | None) -> LeftOut:
    out = [player for player, line in lines.items() if line.weeks_left_out]
    return LeftOut(len(out), sum(line.weeks_with_removal > 0 for line in lines.values()), viewer in out)
