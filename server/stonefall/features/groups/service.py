"""Who may be in a group, and who sees its tables."""

import asyncio
import secrets
from collections.abc import Mapping
from datetime import date
from functools import partial
from itertools import chain

from stonefall.features.daily.calendar import monday_of, sunday_of, week_up_to
from stonefall.features.daily.schedule import Track, daily_of, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.bodies import GroupList, GroupTable
from stonefall.features.groups.finished_weeks import FinishedWeeks
from stonefall.features.groups.roster import Spell, roster
from stonefall.features.groups.standings import days_won, tally, week_rows, week_won
from stonefall.features.groups.store import PARTS, GroupStore
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE, TODAY, Kind
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin
from stonefall.race.text import tidy

MAX_GROUPS = 20
WEEKS_LISTED = 8


class Groups:
    def __init__(self, engine: Engine) -> None:
        self._store = GroupStore(engine.store.pipeline)
        self._settings, self._hooks = engine.settings, engine.hooks
        self._players, self._daily = engine.service(Players), engine.service(Daily)
        self._ranking, self._finished = engine.service(Ranking), FinishedWeeks(engine)
        self._players.kept.append(
            Kept("groups", PARTS, self._profile_part, self.of_player, self._store.forget)
        )
        self._topics = engine.topics
        self._topics.declare(Kind("group", self._admit_to_topic, reads_per_second=20))
        self._ranking.time_changed.add(self._announce_time)

    async def of_player(self, player: str) -> GroupList:
        return GroupList(groups=await self._store.names(await self._store.joined.of(player)))

    async def create(self, player: str, title: str, name: str | None) -> str:
        title, group = tidy(title, "name", self._settings.max_name_length), secrets.token_urlsafe(12)
        self._hooks.screen.title(title)
        await self._players.rename(player, name)
        await self._admit(player, group, title)
        return group

    async def join(self, player: str, group: str, name: str | None) -> None:
        title = await self._title(group)
        await self._players.rename(player, name)
        await self._admit(player, group, title)

    async def leave(self, player: str, group: str) -> None:
        await self._store.remove(group, player, self._this_week())
        self._topics.readmit(f"group:{group}", player)

    async def table(self, player: str, group: str, url: str, track: Track, day: date) -> GroupTable:
        """Someone who has the link, but has not joined, sees only the title."""
        title, members = await self._title(group), await self._store.members(group)
        is_member = player in members
        spells = await self._store.spells(group, members) if is_member else []
        today, present = self._daily.today(), roster(spells, monday_of(day))
        rosters = await self._earlier_rosters(spells, track, day)
        circle = await self._ranking.circle(list(dict.fromkeys(chain(present, *rosters.values()))), player)
        dates = week_up_to(min(sunday_of(day), today))
        sheets = (self._ranking.times_among(origin_of(track, each), present, each == day) for each in dates)
        days = dict(zip(dates, await asyncio.gather(*sheets), strict=True))
        so_far = tally(present, [times for each, times in days.items() if each <= day], circle.disqualified)
        earlier = await self._finished.tallies(group, track, rosters, circle.disqualified)
        of_day = circle.rank(days[day])
        return GroupTable(
            id=group,
            title=title,
            url=url,
            you=player if is_member else None,
            members=len(members) if is_member else 0,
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

    async def _admit_to_topic(self, group: str, player: str | None) -> tuple[str, ...]:
        if not (player and await self._store.joined.has(player, group)):
            raise Refusal("not-joined", "Only its members hear of a group's changes.")
        return PEOPLE, NAMES, TODAY

    async def _announce_time(self, origin: Origin, player: str) -> None:
        for group in await self._store.joined.of(player) if daily_of(origin) else ():
            self._store.announce(group)

    def _this_week(self) -> date:
        return monday_of(self._daily.today())

    async def _title(self, group: str) -> str:
        title = await self._store.name(group)
        if title is None:
            raise Refusal("not-found", "There is no such group. Its last member may have left.")
        return title

    async def _admit(self, player: str, group: str, title: str) -> None:
        """Counts after adding, so that joins at the same instant cannot pass a limit together."""
        if await self._store.has(group, player):
            return None
        await self._store.add(group, player, self._this_week())
        most = self._settings.max_group_members
        if len(await self._store.joined.of(player)) > MAX_GROUPS:
            why = f"You can be in {MAX_GROUPS} groups. Leave one first."
        elif len(await self._store.members(group)) > most:
            why = f"This group is full at {most} members."
        else:
            # The last member may have left meanwhile, and taken the title along.
            return await self._store.create(group, title)
        await self._store.remove(group, player, self._this_week())
        raise Refusal("limit", why)

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        return {"groups": await self._store.joined.of(player)}
