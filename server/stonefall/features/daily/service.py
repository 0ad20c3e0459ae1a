"""The daily's rules: one secret chart a day, one timed attempt, and what an operator may change."""

import asyncio
from collections.abc import Container, Mapping
from datetime import date
from itertools import product

from stonefall.features.charts.service import Charts
from stonefall.features.daily import calendar
from stonefall.features.daily.bodies import CalendarDay, DailySummary
from stonefall.features.daily.calendar import DAY
from stonefall.features.daily.schedule import (
    TRACKS,
    Track,
    daily_billing,
    daily_of,
    daily_order,
    origin_of,
    require_fit_for,
)
from stonefall.features.daily.site_days import SiteDays
from stonefall.features.daily.store import DailyStore
from stonefall.features.daily.topics import DailyTopics
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.leaderboard import Leaderboard
from stonefall.features.ranking.service import Ranking
from stonefall.features.solo.service import SoloGames
from stonefall.features.solo.stakes import Offer
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.results import Outcome, ReviewState
from stonefall.race.state.room import Room

_LOOK_AHEAD_EVERY_S = 60


class Daily:
    def __init__(self, engine: Engine) -> None:
        self.stores = {track: DailyStore(engine.store.pipeline, track) for track in TRACKS}
        self.days = SiteDays(engine)
        self.topics = DailyTopics(engine, self.days)
        self._now = engine.store.clock.now
        self._stock = engine.service(Charts).stock
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._ranking = engine.service(Ranking)
        self._one_at_a_time = asyncio.Lock()
        self._players.kept.append(Kept("daily", profile=self._profile_part))
        self._solo.origin_finders.append(self._as_todays)
        engine.hooks.round_settled.add(self._enter_result)
        if engine.settings.stock_size:
            engine.background.repeat("Preparing the daily", self._prepare_ahead, _LOOK_AHEAD_EVERY_S)

    def today(self) -> date:
        return self.days.today()

    async def first_day(self) -> date:
        """Of either daily, or today on a site that has had none."""
        firsts = [await store.first_day() for store in self.stores.values()]
        return min([self.today(), *filter(None, firsts)])

    def day_or_today(self, asked: date | None) -> date:
        if asked and not calendar.FIRST_DAY <= asked <= self.today():
            raise _no_daily(asked)
        return asked or self.today()

    async def begin(self, player: str, track: Track, day: date) -> str:
        """Gives the attempt's room."""
        chart = await self.chart_to_play(track, day)
        # The terms only now, since midnight may have passed while the chart was made.
        return await self._solo.attempt(player, chart, self.terms(track, day))

    async def chart_to_play(self, track: Track, day: date) -> Chart:
        """From now on it cannot be pinned over."""
        plan = await self.stores[track].plan(day)
        if plan.chart and plan.has_begun and day <= self.today():
            return plan.chart
        chart = await self._existing_chart(track, day) or await self._prepare(track, day)
        return await self.stores[track].begin(day, chart)

    def terms(self, track: Track, day: date) -> Solo:
        """Of a new attempt. One that began on its day still counts for it."""
        return Solo(track, day.isoformat()).as_practice("past" if day < self.today() else None)

    async def summary(self, player: str | None, track: Track, day: date) -> DailySummary:
        today = self.today()
        chart, month, (name, attempts, solved, struck) = await asyncio.gather(
            self._existing_chart(track, day),
            self.stores[track].month(*calendar.month_around(day), today),
            self._records_of(player, track),
        )
        solo, resumes = self.terms(track, day), False
        if player and chart:
            solo, _, resumes = await self._solo.prospect(player, chart, solo, attempts)
        return DailySummary(
            track=track,
            date=day,
            today=today,
            next_at=self.days.turns.end_of(today),
            now=self._now(),
            billing=daily_billing(track, day, chart),
            name=name,
            attempt=attempts.get(origin_of(track, day)),
            resumes=resumes,
            practice=solo.practice,
            why_practice=solo.why_practice,
            solved=day in solved,
            review_state=struck.get(origin_of(track, day)),
            unfinished=await self._unfinished(player, track, attempts, solved) if player else None,
            streak=calendar.streak(_timed(solved), today),
            calendar=tuple(
                CalendarDay(
                    date=past,
                    solved=past in solved,
                    time_ms=solved.get(past),
                    review_state=struck.get(origin_of(track, past)),
                )
                for past in month.days
            ),
            earlier=month.earlier,
            later=month.later,
        )

    async def leaderboard(self, player: str | None, track: Track, day: date) -> Leaderboard:
        return await self._ranking.leaderboard(origin_of(track, day), player)

    async def pin(self, track: Track, day: date, chart: Chart) -> None:
        """`chart` has been verified."""
        require_fit_for(track, chart)
        await self._require_open(track, day)
        await self.stores[track].offer(day, chart, pin=True)
        # Someone may have started meanwhile, and their chart stands.
        if await self.stores[track].chart(day) != chart:
            raise _too_late(day)

    async def unpin(self, track: Track, day: date) -> None:
        """The day gets a generated chart."""
        await self._require_open(track, day)
        if not (await self.stores[track].plan(day)).is_pinned:
            raise Refusal("not-found", f"Nothing is pinned to {day}.")
        await self.stores[track].unpin(day)
        await self._require_open(track, day)

    async def all_results(self, track: Track, day: date) -> list[tuple[str, int, str | None]]:
        return await self._ranking.all_times(origin_of(track, day))

    async def remove_result(self, track: Track, day: date, player: str) -> None:
        """From the leaderboard and from the player's streak."""
        if not await self._ranking.remove_time(origin_of(track, day), player):
            raise Refusal("not-found", f"Player {player!r} has no result on {day}.")

    async def _require_open(self, track: Track, day: date) -> None:
        if day < self.today() or (await self.stores[track].plan(day)).has_begun:
            raise _too_late(day)

    async def _existing_chart(self, track: Track, day: date) -> Chart | None:
        """Never a future day's. Only today's may be missing yet."""
        today = self.today()
        chart = await self.stores[track].chart(day) if day <= today else None
        if chart is None and day != today:
            raise _no_daily(day)
        return chart

    async def _as_todays(self) -> Mapping[str, Offer]:
        today = self.today()
        return {
            chart.fingerprint(): Offer(origin_of(track, today), chart)
            for track, store in self.stores.items()
            if (chart := await store.chart(today))
        }

    async def _prepare_ahead(self) -> None:
        for day, track in product((self.today(), self.today() + DAY), TRACKS):
            await self._prepare(track, day)

    async def _prepare(self, track: Track, day: date) -> Chart:
        store = self.stores[track]
        async with self._one_at_a_time:
            while (chart := await store.chart(day)) is None:
                await store.offer(day, await self._stock.take(daily_order(day, track)))
        return chart

    async def _records_of(
        self, player: str | None, track: Track
    ) -> tuple[str | None, dict[Origin, str], dict[date, int | None], dict[Origin, ReviewState]]:
        """Their name, attempts, solved days, and solves that do not count."""
        if player is None:
            return None, {}, {}, {}
        return await asyncio.gather(
            self._players.store.name(player),
            self._solo.store.attempts(player),
            self._solved_days(player, track),
            self._solo.store.struck(player),
        )

    async def _solved_days(self, player: str, track: Track) -> dict[date, int | None]:
        return _days_of(await self._solo.store.solved(player), track)

    async def _unfinished(
        self, player: str, track: Track, attempts: Mapping[Origin, str], solved: Container[date]
    ) -> date | None:
        """Only the latest unsolved day is looked at, since each costs a reading of its room."""
        today = self.today()
        begun = (date.fromisoformat(key) for kind, key in attempts if kind == track)
        day = max((day for day in begun if day < today and day not in solved), default=None)
        attempt = day and await self._solo.running(attempts[origin_of(track, day)], player)
        return day if attempt and not attempt.practice else None

    async def _enter_result(self, room: Room, outcome: Outcome) -> None:
        if daily_of(room.origin):
            await self._ranking.enter(room, outcome)

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        solved = await self._solo.store.solved(player)
        days = {track: _timed(_days_of(solved, track)) for track in TRACKS}
        either, today = set().union(*days.values()), self.today()
        return {
            "streak": calendar.streak(either, today),
            "longest_streak": calendar.longest_streak(either),
            "streaks": {track: calendar.streak(solved, today) for track, solved in days.items()},
        }


def _days_of(solved: Mapping[Origin, int | None], track: Track) -> dict[date, int | None]:
    return {date.fromisoformat(key): time_ms for (kind, key), time_ms in solved.items() if kind == track}


def _timed(solved: Mapping[date, int | None]) -> set[date]:
    return {day for day, time_ms in solved.items() if time_ms is not None}


def _too_late(day: date) -> Refusal:
    return Refusal("wrong-phase", f"The daily for {day} is past, or someone has already started it.")


def _no_daily(day: date) -> Refusal:
    return Refusal("not-found", f"There is no daily for {day}.")
