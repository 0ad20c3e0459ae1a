"""When one day turns into the next: at midnight in the site's time zone, also after that has been changed."""

from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from stonefall.features.daily.calendar import DAY

SHORTEST_DAY_MS = 12 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class DayTurns:
    zone: str = "UTC"
    changed_on: date | None = None
    """The day that was running when the zone was last changed."""
    promised_end: int = 0
    """When that day was going to end. It ends no sooner, since players plan their streaks by it."""

    def day_at(self, now: int) -> date:
        day = datetime.fromtimestamp(now // 1000, ZoneInfo(self.zone)).date()
        if self.changed_on is None:
            return day
        while day > self.changed_on and now < self.end_of(day - DAY):
            day -= DAY
        return max(day, self.changed_on)

    def end_of(self, day: date) -> int:
        midnight = int(datetime.combine(day + DAY, time(), ZoneInfo(self.zone)).timestamp()) * 1000
        if self.changed_on is None:
            return midnight
        return max(midnight, self.promised_end + (day - self.changed_on).days * SHORTEST_DAY_MS)

    def moved_to(self, zone: str, now: int) -> "DayTurns":
        today = self.day_at(now)
        return self if zone == self.zone else DayTurns(zone, today, self.end_of(today))
