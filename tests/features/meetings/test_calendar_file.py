"""The feed, as another library expands it, against moments that are worked out apart from the product."""

from datetime import UTC, date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
import recurring_ical_events
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from stonefall.features.meetings.feed import calendar_file
from stonefall.features.meetings.schedule import Meeting, occurrences

URL = "https://example.org/groups/abc"
ZONES = ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "America/Santiago", "Africa/Casablanca"]
ZONES += ["Europe/Dublin", "Asia/Kathmandu", "Pacific/Chatham", "America/Nuuk", "UTC"]


def ms(utc):
    return int(datetime.fromisoformat(f"{utc}Z").timestamp()) * 1000


def expanded(meeting, now="2027-01-01T00:00", title="Club"):
    calendar = Calendar.from_ical(calendar_file("abc", title, URL, meeting, ms(now)))
    return sorted(recurring_ical_events.of(calendar).all(), key=lambda event: event.start)


@pytest.mark.parametrize(
    ("zone", "first", "time", "in_utc"),
    [
        ("Europe/Berlin", "2027-03-19", "20:00", ["03-19 19:00", "03-26 19:00", "04-02 18:00"]),
        ("America/New_York", "2027-10-29", "20:00", ["10-30 00:00", "11-06 00:00", "11-13 01:00"]),
        # These clocks skip 02:30, so it is at 03:30 that once.
        ("Europe/Berlin", "2027-03-21", "02:30", ["03-21 01:30", "03-28 01:30", "04-04 00:30"]),
        ("Europe/Berlin", "2027-03-28", "02:30", ["03-28 01:30", "04-04 00:30", "04-11 00:30"]),
        # They show it twice, and it is at the first.
        ("Europe/Berlin", "2027-10-24", "02:30", ["10-24 00:30", "10-31 00:30", "11-07 01:30"]),
        # These move by half an hour.
        ("Australia/Lord_Howe", "2027-09-26", "02:15", ["09-25 15:45", "10-02 15:45", "10-09 15:15"]),
    ],
)
def test_it_keeps_its_time_when_the_clocks_change(zone, first, time, in_utc):
    events = expanded(Meeting(first, time, zone, 1, 90))
    assert [f"{event.start.astimezone(UTC):%m-%d %H:%M}" for event in events[:3]] == in_utc
    assert {event.end - event.start for event in events} == {timedelta(minutes=90)}


@settings(max_examples=40)
@given(
    st.sampled_from(ZONES),
    st.integers(0, 100).map(lambda weeks: date(2026, 1, 4) + timedelta(weeks=weeks)),
    st.sampled_from(["00:00", "00:30", "01:30", "02:00", "02:30", "03:00", "20:00", "23:30"]),
    st.integers(1, 4),
)
def test_the_feed_and_the_page_have_every_meeting_once_at_its_time(zone, sunday, time, weeks):
    meeting = Meeting(str(sunday), time, zone, weeks, 60)
    events = expanded(meeting, now="2027-06-01T00:00")
    for number, event in enumerate(events):
        wanted = datetime.fromisoformat(f"{sunday}T{time}") + timedelta(weeks=number * weeks)
        start = event.start.astimezone(UTC)

        def on_clock(minutes, start=start):
            return (start + timedelta(minutes=minutes)).astimezone(ZoneInfo(zone)).replace(tzinfo=None)

        shown = [minutes for minutes in range(-120, 121, 15) if on_clock(minutes) == wanted]
        assert shown[0] == 0 if shown else timedelta() < on_clock(0) - wanted <= timedelta(hours=1)
    assert events[-1].start >= datetime(2029, 12, 1, tzinfo=UTC)
    now = ms("2028-11-15T12:00")
    to_come = [1000 * event.start.timestamp() for event in events if 1000 * event.end.timestamp() > now]
    assert [each.starts_at for each in islice(occurrences(meeting, now), 5)] == to_come[:5]


def test_each_meeting_has_a_reminder_and_the_link_and_a_title_stays_text():
    title = "Zoë, Ben; 石\r\nEND:VEVENT"
    for event in expanded(Meeting("2027-01-08", "20:00", "Europe/Berlin", 4, 60), title=title):
        (alarm,) = event.walk("VALARM")
        assert (alarm["action"], alarm.TRIGGER) == ("DISPLAY", timedelta(minutes=-15))
        assert (event["summary"], event["url"]) == (title.replace("\r", ""), URL)
        assert URL in event["description"]


def test_a_meeting_keeps_its_id_from_one_reading_to_the_next():
    meeting = Meeting("2027-01-08", "20:00", "Europe/Berlin", 1, 60)
    earlier, later = (
        {(event.start, event.uid) for event in expanded(meeting, now)}
        for now in ("2027-01-01T00:00", "2028-07-01T00:00")
    )
    assert earlier < later
