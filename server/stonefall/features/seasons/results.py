"""Gathers a group's results of one week from those who own them, and notes when any has changed."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import product

from stonefall.features.daily.calendar import monday_of, sunday_of, week_up_to
from stonefall.features.daily.schedule import TRACKS, daily_of, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.finished_weeks import times_in
from stonefall.features.groups.group import Group
from stonefall.features.groups.service import Groups
from stonefall.features.holds.service import Holds
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet
from stonefall.features.seasons.scoring import UNFINISHED, Results, is_even
from stonefall.features.seasons.store import SeasonStore
from stonefall.features.seasons.week_charts import WeekCharts
from stonefall.live.engine import Engine
from stonefall.live.merged import under_present_ids
from stonefall.race.state.origin import Origin
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.store.living import present_ids


class GroupResults:
    def __init__(self, engine: Engine, store: SeasonStore, week_charts: WeekCharts) -> None:
        self._store, self._week_charts = store, week_charts
        self._pipeline, self._outcomes = engine.store.pipeline, engine.store.results
        self._groups = engine.service(Groups)
        self._ranking, self._holds = engine.service(Ranking), engine.service(Holds)
        self._days = engine.service(Daily).days
        engine.hooks.round_settled.add(self._note_race)
        self._ranking.time_changed.add(self._note_time)
        self._groups.left.add(self._note_leaving)

    async def of_week(
        self, group: Group, monday: date, members: Sequence[str], disqualified: frozenset[str]
    ) -> Results:
        times = partial(times_in, self._ranking, group, members)
        days = week_up_to(min(sunday_of(monday), self._days.today()))
        chart, *dailies = await asyncio.gather(
            self._week_charts.times_of(group, members, monday),
            *(times(origin_of(track, day), day) for track, day in product(TRACKS, days)),
        )
        races = [
            [group.fold(race, day, disqualified) for race in await self._races(group.id, day)]
            for day in (days if await self._store.has_races(group.id, monday) else ())
        ]
        return Results(races, chart, dailies)

    async def _races(self, group: str, day: date) -> list[Sheet]:
        """A solve against which the review has anything is left out."""
        rounds = await self._outcomes.of_rounds(await self._store.races(group, day))
        if not rounds:
            return []
        doubted = await self._holds.doubted_among(
            {(code, each.round): [r.player for r in each.people if r.rated] for code, each in rounds}
        )
        present = await present_ids(self._pipeline, {r.player for _, each in rounds for r in each.people})
        sheets = []
        for code, outcome in rounds:
            out = {
                present[each.player] for each in doubted if (each.code, each.round) == (code, outcome.round)
            }
            counted = (each for each in under_present_ids(outcome, present).people if each.player not in out)
            sheets.append(Sheet({r.player: UNFINISHED if r.time_ms is None else r.time_ms for r in counted}))
        return sheets

    async def _note_race(self, room: Room, outcome: Outcome) -> None:
        if outcome.club and outcome.club.kind == "group" and is_even(outcome):
            group, day = outcome.club.key, self._days.turns.day_at(outcome.starts_at)
            await self._store.note_race(group, day, room.code, outcome.round)
            await self._changed(group, day)
            await self._week_charts.clear_if_ended(group)

    async def _note_time(self, origin: Origin, player: str) -> None:
        if daily := daily_of(origin):
            await asyncio.gather(
                *(self._changed(each, daily[1]) for each in await self._groups.counting(player))
            )
        elif week := await self._week_charts.week_of(origin):
            await self._changed(*week)

    async def _note_leaving(self, group: str, _player: str) -> None:
        """They may come back in the same week, with times of which the group did not hear."""
        await self._store.touch(group, monday_of(self._days.today()))

    async def _changed(self, group: str, day: date) -> None:
        await self._store.touch(group, monday_of(day))
        self._groups.announce(group)
