"""Who may be in a group, and who sees its tables."""

import asyncio
import secrets
from collections.abc import Mapping
from datetime import date
from itertools import chain, islice

from stonefall.features.daily.calendar import monday_of, sunday_of, week_up_to
from stonefall.features.daily.schedule import Track, daily_of, origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.bodies import GroupList, GroupTable
from stonefall.features.groups.roster import roster
from stonefall.features.groups.standings import days_won, week_rows, week_won
from stonefall.features.groups.store import PARTS, GroupStore
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry, Sheet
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
        self._ranking = engine.service(Ranking)
        self._players.kept.append(
            Kept("groups", PARTS, self._profile_part, self.of_player, self._store.forget)
        )
        self._topics = engine.topics
        self._topics.declare(Kind("group", self._admit_to_topic, reads_per_second=20))
        self._ranking.time_changed.add(self._announce_time)

    async def of_player(self, player: str) -> GroupList:
        ids = await self._store.joined.of(player)
        return GroupList(groups={group: await self._store.name(group) or "" for group in ids})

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
        spells, today = await self._store.spells(group) if is_member else [], self._daily.today()
        weeks = await self._daily.stores[track].weeks_before(day)
        mondays = list(islice((monday for monday in weeks if roster(spells, monday)), WEEKS_LISTED))
        rosters = {monday: roster(spells, monday) for monday in (monday_of(day), *mondays)}
        circle = await self._ranking.circle(list(dict.fromkeys(chain(*rosters.values()))), player)

        async def week_of(monday: date) -> dict[date, Sheet]:
            days = week_up_to(min(sunday_of(monday), today))
            sheets = (
                self._ranking.times_among(origin_of(track, each), rosters[monday], with_runs=each == day)
                for each in days
            )
            return dict(zip(days, await asyncio.gather(*sheets), strict=True))

        days, *earlier = await asyncio.gather(*map(week_of, rosters))
        so_far, of_day = [times for each, times in days.items() if each <= day], circle.rank(days[day])
        return GroupTable(
            id=group,
            title=title,
            url=url,
            you=player if is_member else None,
            members=len(members) if is_member else 0,
            date=day,
            day=tuple(map(Entry.as_time, of_day.top)),
            day_left_out=of_day.left_out,
            week=week_rows(circle, rosters[monday_of(day)], so_far),
            week_left_out=circle.left_out(*so_far),
            today=today,
            days=days_won(circle, days),
            earlier=tuple(
                week_won(circle, monday, times.values())
                for monday, times in zip(mondays, earlier, strict=False)
            ),
        )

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
        if player in await self._store.members(group):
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
