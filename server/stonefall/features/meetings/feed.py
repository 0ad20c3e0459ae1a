"""A meeting as an iCalendar file. Pure.

Calendar apps disagree about a local time that the clocks skip or repeat, and each has its own copy of the
zones' rules. So the file names no zone. It has one series in UTC for each stretch between two changes.
"""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Event, vDuration, vText

from stonefall.features.meetings.schedule import Meeting, evenly_spaced

_REMINDER = timedelta(minutes=15)
_REFRESH = timedelta(hours=6)
_YEARS_AHEAD = 2


def calendar_file(group: str, title: str, url: str, meeting: Meeting | None, now: int) -> bytes:
    """With no meeting it is empty, so that apps drop the one that they had."""
    calendar = Calendar.new(uid=_uid(group, "calendar"), prodid="-//Stonefall//EN")
    # The library's own way to name a calendar leaves the text unescaped. Apple and Outlook read the X- names.
    calendar["name"] = calendar["x-wr-calname"] = vText(title)
    calendar.add("refresh-interval", _REFRESH, parameters={"VALUE": "DURATION"})
    calendar["x-published-ttl"] = vDuration(_REFRESH)
    for event in _series(group, title, url, meeting, now) if meeting else ():
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _series(group: str, title: str, url: str, meeting: Meeting, now: int) -> Iterator[Event]:
    # Whole years, so that a series keeps its start, and so its id, from one reading to the next.
    year = _moment(now).year
    since, until = _new_year(year - 1), _new_year(year + _YEARS_AHEAD + 1)
    for run in evenly_spaced(meeting, since, until):
        event = Event.new(
            uid=_uid(group, str(run[0].starts_at)),
            stamp=_moment(now),
            start=_moment(run[0].starts_at),
            end=_moment(run[0].ends_at),
            summary=title,
            # Some apps do not show an event's URL.
            description=f"Race with your group: {url}",
            url=url,
        )
        event.add("rrule", {"freq": "weekly", "interval": meeting.every_weeks, "count": len(run)})
        event.add_component(Alarm.new_display(title, -_REMINDER))
        yield event


def _uid(group: str, part: str) -> str:
    return hashlib.sha256(f"{group} {part}".encode()).hexdigest()[:32]


def _moment(ms: int) -> datetime:
    return datetime.fromtimestamp(ms // 1000, UTC)


def _new_year(year: int) -> int:
    return int(datetime(year, 1, 1, tzinfo=UTC).timestamp()) * 1000
