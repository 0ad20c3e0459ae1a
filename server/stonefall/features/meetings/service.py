"""Who sets a group's meeting, and who may read its calendar."""

import asyncio
import secrets
from collections.abc import Callable
from datetime import UTC, date, datetime
from importlib.resources import files
from itertools import islice

from stonefall.features.groups.service import Groups
from stonefall.features.meetings.bodies import GroupMeeting, MeetingPlan
from stonefall.features.meetings.schedule import Meeting, Occurrence, occurrences
from stonefall.features.meetings.store import MeetingStore
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.store.living import present_id

# Not the machine's own list, which has names such as "localtime" that differ from one server to the next.
_ZONES = frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())
_UPCOMING = 5
_FURTHEST_DAYS = 366


class Meetings:
    def __init__(self, engine: Engine) -> None:
        self._store, self._groups = MeetingStore(engine.store.pipeline), engine.service(Groups)
        self._now, self._pipeline = engine.store.clock.now, engine.store.pipeline
        self._groups.left.add(self._take_address)
        self._groups.ended.add(self._store.forget)
        # A deleted player leaves each group, which takes their secrets along.
        engine.service(Players).kept.append(Kept("calendars", export=self._export))

    async def next_of(self, group: str) -> Occurrence | None:
        """The one that is under way, or else the next."""
        meeting = await self._store.meeting(group)
        return next(occurrences(meeting, self._now())) if meeting else None

    async def describe(self, group: str, member: str, url_of: Callable[[str], str]) -> GroupMeeting:
        """`url_of` makes a calendar's address of its secret."""
        meeting, secret = await asyncio.gather(self._store.meeting(group), self._store.secret(group, member))
        now = self._now()
        upcoming = tuple(islice(occurrences(meeting, now), _UPCOMING)) if meeting else ()
        return GroupMeeting(
            now=now, meeting=meeting, upcoming=upcoming, calendar_url=secret and url_of(secret)
        )

    async def plan(self, group: str, owner: str, plan: MeetingPlan) -> None:
        await self._groups.require_owner(group, owner)
        _require_sound(plan, datetime.fromtimestamp(self._now() // 1000, UTC).date())
        await self._store.set_meeting(group, Meeting(**plan.model_dump()))
        # The group may have ended meanwhile.
        if await self._groups.find(group) is None:
            await self._store.forget(group)
        self._groups.announce(group)

    async def cancel(self, group: str, owner: str) -> None:
        await self._groups.require_owner(group, owner)
        await self._store.drop_meeting(group)
        self._groups.announce(group)

    async def give_address(self, group: str, member: str, replace: bool) -> None:
        await self._store.set_secret(group, member, secrets.token_urlsafe(18), replace=replace)
        # They may have been removed meanwhile.
        if not await self._groups.is_member(group, member):
            await self._store.drop_secret(group, member)
            await self._groups.require_member(group, member)
        self._groups.announce(group)

    async def calendar(self, group: str, secret: str, group_url: str) -> bytes:
        found, holders, meeting = await asyncio.gather(
            self._groups.find(group), self._store.holders_of(group, secret), self._store.meeting(group)
        )
        if found is None or not any(holder in found.members for holder in holders):
            raise Refusal("not-found", "There is no such calendar. A member can get one on the group's page.")
        return await asyncio.to_thread(_written, group, found.title, group_url, meeting, self._now())

    async def _take_address(self, group: str, player: str) -> None:
        """After a merge of profiles it goes on as the profile's, unless that has one."""
        profile, secret = await present_id(self._pipeline, player), await self._store.secret(group, player)
        if secret and profile != player and await self._groups.is_member(group, profile):
            await self._store.set_secret(group, profile, secret)
        await self._store.drop_secret(group, player)

    async def _export(self, player: str) -> list[str]:
        """The groups in which they have an address. An export holds no secrets."""
        return [
            group for group in await self._groups.ids_of(player) if await self._store.secret(group, player)
        ]


def _written(group: str, title: str, url: str, meeting: Meeting | None, now: int) -> bytes:
    """For a thread. The library is slow to import, which should delay neither a start nor a race."""
    from stonefall.features.meetings.feed import calendar_file

    return calendar_file(group, title, url, meeting, now)


def _require_sound(plan: MeetingPlan, today: date) -> None:
    if plan.zone not in _ZONES:
        raise Refusal("bad-message", "That is no time zone. Give a name such as Europe/Berlin.")
    try:
        first = date.fromisoformat(plan.date)
    except ValueError:
        raise Refusal("bad-message", f"There is no such date as {plan.date}.") from None
    if abs((first - today).days) > _FURTHEST_DAYS:
        raise Refusal("bad-message", "Give a date within a year of today.")
