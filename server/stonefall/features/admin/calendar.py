"""The dailies' coming days, as an operator plans them."""

import asyncio
from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from stonefall.features.admin.bodies import (
    BatchTerms,
    DailyBatch,
    DayResults,
    PinnedBatch,
    PinnedChart,
    PlannedDay,
    PlannedDays,
)
from stonefall.features.admin.log import OperatorLog
from stonefall.features.admin.used_charts import CONSOLE, days_by_chart, known_otherwise, sent_among
from stonefall.features.charts.service import Charts
from stonefall.features.daily.calendar import DAY, FIRST_DAY
from stonefall.features.daily.schedule import (
    TRACKS,
    Track,
    daily_billing,
    origin_of,
    require_fit_for,
    track_for,
)
from stonefall.features.daily.service import Daily
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry
from stonefall.features.sets.pasting import about_chart
from stonefall.features.sets.reserving import ForDaily
from stonefall.features.sets.service import Sets
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.refusal import Refusal
from stonefall.setter.batches import split_charts
from stonefall.web.bodies import OwnChart

_DAYS_SHOWN = 14
_MOST_IN_A_BATCH = 100
_MOST_RESULTS = 100
_LAST_DAY = date(9000, 1, 1)
_DAILIES = {"daily": "daily", "variety": "variety daily"}


class _Placing(NamedTuple):
    pin: PinnedChart | None
    why_skipped: str | None


class Calendar:
    def __init__(self, engine: Engine, log: OperatorLog) -> None:
        self._engine, self._custody, self._log = engine, engine.custody, log
        self._daily, self._charts = engine.service(Daily), engine.service(Charts)
        self._ranking = engine.service(Ranking)

    async def days_from(self, first: date | None) -> PlannedDays:
        today = self._daily.today()
        days = [_within_reach(first or today) + DAY * ahead for ahead in range(_DAYS_SHOWN)]
        planned = await asyncio.gather(*(self._planned(track, day) for day in days for track in TRACKS))
        return PlannedDays(today=today, time_zone=self._daily.days.turns.zone, days=tuple(planned))

    async def preview(self, by: str, player: str, track: Track, day: date) -> Chart:
        chart = await self._daily.stores[track].chart(day)
        if chart is None:
            raise Refusal("not-found", f"The {_DAILIES[track]} of {day} has no chart yet.")
        await self._note_seen(player, chart)
        await self._log.add(by, f"Previewed the {_DAILIES[track]} of {day}")
        return chart

    async def pin(self, by: str, track: Track, day: date, chart: Chart, even_if_seen: bool = False) -> None:
        require_fit_for(track, chart)
        there = await self._daily.stores[track].chart(_within_reach(day))
        if not (there and there.fingerprint() == chart.fingerprint()):
            if why := _why_unfit(chart, *await self._used([chart], (), even_if_seen), self._daily.today()):
                raise Refusal("bad-chart", f"This chart was not pinned. {why}")
            await self._custody.require_free(chart)
        await self._pin(by, track, day, chart)

    async def unpin(self, by: str, track: Track, day: date) -> None:
        await self._daily.unpin(track, day)
        await self._log.add(by, f"Unpinned the {_DAILIES[track]} of {day}")

    async def credit(self, by: str, track: Track, day: date, title: str | None, author: str | None) -> None:
        """Whichever is left out is taken away."""
        chart, is_pinned, _ = await self._daily.stores[track].plan(day)
        if not (chart and is_pinned):
            raise Refusal("not-found", f"Nothing is pinned to {day}.")
        await self._daily.pin(track, day, chart.uncredited().credited(title, author))
        await self._log.add(by, f"Changed the title and author of the {_DAILIES[track]} of {day}")

    async def pin_batch(self, by: str, player: str | None, batch: DailyBatch) -> PinnedBatch:
        """Each chart goes to the next free day of the daily for its genre. If one is bad, none is pinned."""
        self._require_not_past(batch.first)
        pieces = split_charts(batch.text)
        if len(pieces) > _MOST_IN_A_BATCH:
            raise Refusal("limit", f"A batch has at most {_MOST_IN_A_BATCH} charts, and not {len(pieces)}.")
        charts = [
            await self._read(piece, number, batch.accept_variant) for number, piece in enumerate(pieces, 1)
        ]
        for chart in charts:
            await self._note_seen(player, chart)
        credited = [chart.credited(None, chart.author or batch.author) for chart in charts]
        return _report(await self._place(by, credited, batch, {player}, {}))

    async def pin_set(self, by: str, player: str | None, set_id: str, terms: BatchTerms) -> PinnedBatch:
        """As a batch, but a chart that is unfit is skipped. Each challenge closes until its day is past."""
        self._require_not_past(terms.first)
        sets = self._engine.service(Sets)
        found = await sets.store.get(set_id)
        challenges = await sets.uses.require_charts(found)
        insiders = {player, found.maker}
        unfit = {} if terms.even_if_seen else await known_otherwise(self._engine, challenges, insiders)
        reserved = await sets.reserving.among(found.maker, found.challenges)
        for each in challenges:
            try:
                # Also for a daily, since the chart may have been corrected after it was pinned.
                if each.id in reserved:
                    raise Refusal("wrong-phase", str(reserved[each.id]))
                require_fit_for(track_for(each.chart), each.chart)
                await self._custody.require_free(each.chart)
            except Refusal as refusal:
                unfit[each.chart.fingerprint()] = refusal.message
        placings = await self._place(by, [each.chart for each in challenges], terms, insiders, unfit)
        await sets.uses.reserve(
            found,
            {
                each.id: ForDaily(pin.track, pin.date.isoformat(), each.chart.fingerprint())
                for each, (pin, _) in zip(challenges, placings, strict=True)
                if pin and pin.date >= self._daily.today()
            },
        )
        return _report(placings)

    async def results(self, track: Track, day: date) -> DayResults:
        table = self._ranking.times(origin_of(track, day))
        solvers, top, _, left_out = await self._ranking.standings(
            table, most=_MOST_RESULTS, for_operator=True
        )
        return DayResults(solvers=solvers, rows=tuple(map(Entry.as_time, top)), left_out=left_out)

    async def remove_result(self, by: str, track: Track, day: date, player: str) -> None:
        await self._daily.remove_result(track, _within_reach(day), player)
        await self._log.add(by, f"Removed a time from the {_DAILIES[track]} of {day}", player)

    async def _place(
        self,
        by: str,
        charts: list[Chart],
        terms: BatchTerms,
        insiders: Collection[str | None],
        unfit: Mapping[str, str],
    ) -> list[_Placing]:
        """`insiders` may have had the charts. `unfit` gives reasons to skip some, by fingerprint."""
        today, placings = self._daily.today(), []
        earliest = dict.fromkeys(TRACKS, terms.first or today + DAY)
        taken, sent = await self._used(charts, insiders, terms.even_if_seen)
        for chart in charts:
            fingerprint, track = chart.fingerprint(), track_for(chart)
            if not (why := unfit.get(fingerprint) or _why_unfit(chart, taken, sent, today)):
                taken[fingerprint] = await self._free_day(track, earliest[track], chart)
                earliest[track] = taken[fingerprint] + DAY
                await self._pin(by, track, taken[fingerprint], chart)
            day = taken.get(fingerprint)
            pin = PinnedChart(track=track, date=day, is_new=not why) if day else None
            placings.append(_Placing(pin, why))
        return placings

    def _require_not_past(self, first: date | None) -> None:
        today = self._daily.today()
        if first and _within_reach(first) < today:
            raise Refusal("wrong-phase", f"{first} is past. Today is {today}.")

    async def _planned(self, track: Track, day: date) -> PlannedDay:
        store, is_past = self._daily.stores[track], day < self._daily.today()
        (chart, is_pinned, has_begun), solvers = await asyncio.gather(
            store.plan(day), self._ranking.count(origin_of(track, day))
        )
        return PlannedDay(
            track=track,
            date=day,
            billing=daily_billing(track, day, chart),
            has_chart=chart is not None,
            is_pinned=is_pinned,
            can_change=not (has_begun or is_past),
            solvers=solvers,
        )

    async def _read(self, text: str, number: int, accept_variant: bool) -> Chart:
        with about_chart(number):
            pick = await self._charts.pick_for(
                OwnChart(source="text", text=text, accept_variant=accept_variant)
            )
            assert pick.chart is not None
            if pick.billing.caveat == "unverified":
                raise ChartError("It was too hard to verify in time.")
            require_fit_for(track_for(pick.chart), pick.chart)
        return pick.chart

    async def _pin(self, by: str, track: Track, day: date, chart: Chart) -> None:
        await self._daily.pin(track, _within_reach(day), chart)
        await self._log.add(by, f"Pinned a chart to the {_DAILIES[track]} of {day}")

    async def _used(
        self, charts: list[Chart], insiders: Collection[str | None], even_if_seen: bool
    ) -> tuple[dict[str, date], set[str]]:
        """The fingerprints that have a day, and those sent to anyone but the `insiders`."""
        if even_if_seen:
            return await days_by_chart(self._daily, self._daily.today()), set()
        asked = [chart.fingerprint() for chart in charts]
        return await days_by_chart(self._daily, date.min), await sent_among(self._engine, asked, insiders)

    async def _free_day(self, track: Track, day: date, chart: Chart) -> date:
        """Or the day to which the same batch, sent twice at once, has just pinned the chart."""
        while True:
            plan = await self._daily.stores[track].plan(day)
            if plan.chart == chart or not (plan.is_pinned or plan.has_begun):
                return day
            day += DAY

    async def _note_seen(self, player: str | None, chart: Chart) -> None:
        await self._custody.record(player, Exposure(CONSOLE, 0, chart, reveals_answer=False))


def _report(placings: list[_Placing]) -> PinnedBatch:
    skipped = (f"Chart {number} was skipped. {why}" for number, (_, why) in enumerate(placings, 1) if why)
    return PinnedBatch(charts=tuple(pin for pin, _ in placings if pin), skipped=tuple(skipped))


def _why_unfit(chart: Chart, taken: Mapping[str, date], sent: Collection[str], today: date) -> str | None:
    if day := taken.get(chart.fingerprint()):
        return f"It {'was' if day < today else 'is already'} the {_DAILIES[track_for(chart)]} of {day}."
    return (
        "A player has already had it, in a race, a game or a link." if chart.fingerprint() in sent else None
    )


def _within_reach(day: date) -> date:
    if not FIRST_DAY <= day < _LAST_DAY:
        raise Refusal("bad-message", f"{day} is too far from today.")
    return day
