"""Tells open pages of a day's chart, of its times, and of midnight."""

from collections.abc import Iterable
from datetime import date

from stonefall.features.daily.calendar import FIRST_DAY, parse_day
from stonefall.features.daily.schedule import TRACKS, Track, origin_of
from stonefall.features.daily.site_days import SiteDays
from stonefall.features.ranking.service import Ranking
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import TODAY, Kind
from stonefall.race.refusal import Refusal

_LOOK_EVERY_S = 0.5


class DailyTopics:
    def __init__(self, engine: Engine, days: SiteDays) -> None:
        self._topics, self._days, self._ranking = engine.topics, days, engine.service(Ranking)
        self._today: date | None = None
        engine.topics.declare(Kind("day", self._admit_to_day))
        # A page reads two routes.
        engine.topics.declare(Kind("times", self._admit_to_times, reads_per_second=25))
        engine.background.repeat("Watching for midnight", self._announce_midnight, _LOOK_EVERY_S)

    def daily_in(self, topic_id: str) -> tuple[Track, date]:
        """Never a future one, of which even a change is secret."""
        named, _, day = topic_id.partition(":")
        for track in TRACKS:
            if track == named and FIRST_DAY <= parse_day(day) <= self._days.today():
                return track, parse_day(day)
        raise Refusal("not-found", "There is no such daily.")

    async def _admit_to_day(self, topic_id: str, _: str | None) -> Iterable[str]:
        self.daily_in(topic_id)
        return [TODAY]

    async def _admit_to_times(self, topic_id: str, _: str | None) -> Iterable[str]:
        return self._ranking.times(origin_of(*self.daily_in(topic_id))).followed

    async def _announce_midnight(self) -> None:
        before, self._today = self._today, self._days.today()
        if before and before != self._today:
            self._topics.changed(TODAY)
