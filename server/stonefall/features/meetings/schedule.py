"""When a regular meeting takes place. Pure."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from zoneinfo import ZoneInfo

_WEEK_MS = 7 * 86_400_000


@dataclass(frozen=True, slots=True)
class Meeting:
    """It keeps its time on the clocks of `zone`. It is stored, so its names are part of the data format."""

    date: str
    """Of the first one."""
    time: str
    zone: str
    every_weeks: int
    minutes: int


@dataclass(frozen=True, slots=True)
class Occurrence:
    date: datetime.date
    """In the meeting's zone."""
    starts_at: int
    ends_at: int


def occurrences(meeting: Meeting, since: int) -> Iterator[Occurrence]:
    """Those that end after `since`, for ever.

    A time that the clocks skip moves on by as much as they do. One that they repeat means the first.
    """
    # Python reads such times in just that way, and adds weeks to the clock's time and not to the moment.
    first = datetime.datetime.fromisoformat(f"{meeting.date}T{meeting.time}")
    first = first.replace(tzinfo=ZoneInfo(meeting.zone))
    surely_past = (since - _ms(first)) // (meeting.every_weeks * _WEEK_MS) - 1
    for number in count(max(0, surely_past)):
        start = first + datetime.timedelta(weeks=number * meeting.every_weeks)
        if (ends_at := _ms(start) + 60_000 * meeting.minutes) > since:
            yield Occurrence(start.date(), _ms(start), ends_at)


def evenly_spaced(meeting: Meeting, since: int, until: int) -> list[list[Occurrence]]:
    """Those between two moments, split wherever a change of the clocks moves the meeting's time in UTC."""
    runs: list[list[Occurrence]] = []
    for each in occurrences(meeting, since):
        if each.starts_at >= until:
            break
        if not runs or each.starts_at - runs[-1][-1].starts_at != meeting.every_weeks * _WEEK_MS:
            runs.append([])
        runs[-1].append(each)
    return runs


def _ms(moment: datetime.datetime) -> int:
    return int(moment.timestamp()) * 1000
