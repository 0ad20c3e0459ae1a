"""A group's tables for the dailies."""

import asyncio
from datetime import date
from functools import partial
from itertools import chain

from stonefall.features.daily.calendar import monday_of, sunday_of, week_up_to
from stonefall.features.daily.schedule import Track, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.bodies import GroupTable
from stonefall.features.groups.finished_weeks import FinishedWeeks, times_in
from stonefall.features.groups.group import Group
from stonefall.features.groups.roster import Spell, roster
from stonefall.features.groups.standings import days_won, tally, week_rows, week_won
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry
from stonefall.live.engine import Engine

WEEKS_LISTED = 8


class Tables:
    def __init__(self, engine: Engine) -> None:
        self._daily, self._ranking = engine.service(Daily), engine.service(Ranking)
        self._finished = FinishedWeeks(engine)

    async def of(self, group: Group, player: str, url: str, track: Track, day: date) -> GroupTable:
        """Someone who has not joined sees only the title."""
        is_member = player in group.members
        spells = group.spells if is_member else []
        today, present = self._daily.today(), roster(spells, monday_of(day))
        rosters = await self._earlier_rosters(spells, track, day)
        circle = await self._ranking.circle(list(dict.fromkeys(chain(present, *rosters.values()))), player)
        dates = week_up_to(min(sunday_of(day), today))
        sheets = (
            times_in(self._ranking, group, present, origin_of(track, each), each, each == day)
            for each in dates
        )
        days = dict(zip(dates, await asyncio.gather(*sheets), strict=True))
        so_far = tally(present, [times for each, times in days.items() if each <= day], circle.disqualified)
        earlier = await self._finished.tallies(group, track, rosters, circle.disqualified)
        of_day = circle.rank(days[day])
        return GroupTable(
            id=group.id,
            title=group.title,
            url=url,
            you=player if is_member else None,
            owner=group.owner if is_member else None,
            members=len(group.members) if is_member else 0,
            date=day,
            day=tuple(map(Entry.as_time, of_day.top)),
            day_left_out=of_day.left_out,
            week=week_rows(circle, present, so_far),
            week_left_out=so_far.left_out(present, player),
            today=today,
            days=days_won(circle, days),
            earlier=tuple(map(partial(week_won, circle), rosters, rosters.values(), earlier)),
        )

    async def _earlier_rosters(self, spells: list[Spell], track: Track, day: date) -> dict[date, list[str]]:
        """By Monday, the latest first, for the weeks that had a chart and a member."""
        rosters, founded = dict[date, list[str]](), min((spell.since for spell in spells), default=date.max)
        while len(rosters) < WEEKS_LISTED and founded < day:
            mondays = await self._daily.stores[track].weeks_before(day, WEEKS_LISTED - len(rosters))
            rosters |= {monday: members for monday in mondays if (members := roster(spells, monday))}
            day = min(mondays, default=date.min)
        return rosters
