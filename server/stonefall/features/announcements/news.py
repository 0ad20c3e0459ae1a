"""What is worth announcing now. It follows from the stored state, so no process has to see it happen."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from stonefall.features.announcements.store import AnnouncementStore
from stonefall.features.announcements.wording import Wording
from stonefall.features.daily.calendar import DAY
from stonefall.features.daily.schedule import TRACKS
from stonefall.features.daily.service import Daily
from stonefall.features.holds.service import Holds
from stonefall.features.tournaments.service import Tournaments
from stonefall.features.tournaments.state import Tournament, phase_of
from stonefall.jobs.posting import Post
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal

_MINUTE_MS = 60_000
_FRESH_MS = 12 * 60 * _MINUTE_MS
_START_FRESH_MS = 20 * _MINUTE_MS
_PODIUM_WAIT_MS = 30 * _MINUTE_MS
"""An attempt that began before midnight still counts for its day."""
_RESULT_WAIT_MS = 2 * _MINUTE_MS
"""The organiser may yet void the last round, or add another."""
_LONGEST_BREAK_MS = 30 * 24 * 60 * _MINUTE_MS
_MOST_LISTED = 30
_WEEK_MS = 7 * 24 * 60 * _MINUTE_MS
_QUEUE_WAIT_DAYS = 2
"""So that the post's time does not tell whose solve is held."""


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    stale_at: int
    write: Callable[[], Awaitable[Post | None]]
    """Called for each try, so a name or a time that has been removed meanwhile is left out."""
    wait_ms: int = 0
    """From when it is first seen."""


class News:
    def __init__(self, engine: Engine, store: AnnouncementStore, wording: Wording) -> None:
        self._store, self._wording, self._now = store, wording, engine.store.clock.now
        self._daily, self._tournaments = engine.service(Daily), engine.service(Tournaments)
        self._backlog = engine.service(Holds).backlog
        self._most_tournament_posts = engine.settings.max_tournament_posts_per_day

    async def fresh(self) -> list[Item]:
        items = self._of_today() + (await self._of_tournaments() if self._most_tournament_posts else [])
        if await self._backlog.has_waited(_QUEUE_WAIT_DAYS):
            week = self._now() // _WEEK_MS
            items.append(Item(f"queue:{week}", (week + 1) * _WEEK_MS, self._queue_waits))
        return [item for item in items if self._now() < item.stale_at]

    async def _queue_waits(self) -> Post:
        return self._wording.queue_waits()

    def _of_today(self) -> list[Item]:
        today = self._daily.today()
        turned_at = self._daily.days.turns.end_of(today - DAY)
        stale_at = turned_at + _FRESH_MS
        items = [Item(f"day:{today}", stale_at, partial(self._new_day, today))]
        if self._now() >= turned_at + _PODIUM_WAIT_MS:
            items.append(Item(f"podium:{today - DAY}", stale_at, partial(self._podium, today - DAY)))
        return items

    async def _new_day(self, day: date) -> Post:
        billings = {track: (await self._daily.summary(None, track, day)).billing for track in TRACKS}
        return self._wording.new_day(day, billings)

    async def _podium(self, day: date) -> Post | None:
        tables = {track: await self._daily.leaderboard(None, track, day) for track in TRACKS}
        return self._wording.podium(day, tables)

    async def _of_tournaments(self) -> list[Item]:
        """One that ends may leave the home page's list, so each is followed from when it is seen there."""
        now, followed, items = self._now(), await self._store.followed(), []
        listed = set(await self._tournaments.store.listed(now, _MOST_LISTED))
        for code in sorted(listed | followed):
            tournament = await self._public(code)
            if tournament is None or (code not in listed and now >= _forgotten_at(tournament, now)):
                await self._store.unfollow(code)
                continue
            if code not in followed:
                if phase_of(tournament, now) == "finished":
                    continue
                await self._store.follow(code)
            if (item := self._item_of(tournament, now)) and now < item.stale_at:
                items.append(item)
        # Anyone may make a public tournament, and must not be able to flood the operator's chat.
        is_allowed = partial(self._store.is_among_first, self._most_tournament_posts, self._daily.today())
        return [item for item in items if await is_allowed(item.id, now)]

    async def _public(self, code: str) -> Tournament | None:
        try:
            tournament = await self._tournaments.store.get(code)
        except Refusal:
            return None
        return tournament if tournament.heading.public else None

    def _item_of(self, tournament: Tournament, now: int) -> Item | None:
        code, window, phase = tournament.code, tournament.heading.window, phase_of(tournament, now)
        has_field = sum(entrant.presence != "removed" for entrant in tournament.entrants.values()) > 1
        # People enter a contest after it has opened.
        if phase == "coming" or not (has_field or (window and phase == "racing")):
            return None
        if phase == "finished":
            if not tournament.has_begun or tournament.undecided:
                return None
            write = partial(self._result, code)
            return Item(
                f"result:{code}:{tournament.latest}", _forgotten_at(tournament, now), write, _RESULT_WAIT_MS
            )
        if window:
            stale_at = min(window.closes_at, window.opens_at + _FRESH_MS)
        else:
            stale_at = min(each.run.starts_at for each in tournament.rounds if each.run) + _START_FRESH_MS
        return Item(f"start:{code}", stale_at, partial(self._start, code))

    async def _start(self, code: str) -> Post | None:
        tournament = await self._public(code)
        return self._wording.tournament_start(tournament) if tournament else None

    async def _result(self, code: str) -> Post | None:
        if await self._public(code) is None:
            return None
        return self._wording.tournament_result(await self._tournaments.page(code, None))


def _forgotten_at(tournament: Tournament, now: int) -> int:
    """When its result is stale, or it counts as abandoned."""
    if window := tournament.heading.window:
        return window.closes_at + 1000 * window.duration_s + _FRESH_MS
    ends = (each.run.starts_at + 1000 * each.time_limit_s for each in tournament.rounds if each.run)
    if not (end := max(ends, default=0)):
        return now
    return end + (_FRESH_MS if phase_of(tournament, now) == "finished" else _LONGEST_BREAK_MS)
