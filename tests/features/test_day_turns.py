"""Days in a time zone, with daylight saving, and across a change of zone."""

from collections import Counter
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from stonefall.app import open_engine
from stonefall.features.daily.calendar import longest_streak
from stonefall.features.daily.day_turns import DayTurns
from stonefall.features.daily.service import Daily
from stonefall.setter.collection import collection
from stonefall.settings import Settings
from tests.support.days import begin, finish, pin, play

HOUR = 3_600_000
ZONES = ["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "Asia/Kolkata", "America/New_York", "America/Santiago"]


def ms(utc):
    return int(datetime.fromisoformat(f"{utc}Z").timestamp()) * 1000


# In Santiago and Havana the clocks change at midnight itself.
@pytest.mark.parametrize("zone", ["Europe/Paris", "America/Santiago", "America/Havana"])
def test_daylight_saving_neither_repeats_nor_skips_a_day(zone):
    turns = DayTurns(zone)
    first, last = turns.end_of(date(2039, 12, 31)), turns.end_of(date(2040, 12, 31))
    days = [turns.day_at(now) for now in range(first, last, HOUR)]
    hours = Counter(days)
    assert (days, list(hours)) == (sorted(days), [date(2040, 1, 1) + timedelta(n) for n in range(366)])
    assert Counter(hours.values()) == {24: 364, 23: 1, 25: 1}
    assert all(turns.day_at(turns.end_of(day) - 1) == day < turns.day_at(turns.end_of(day)) for day in hours)
    assert longest_streak(set(days) - {date(2040, 1, 31)}) == 335


@given(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(1, 60)), min_size=2, max_size=6))
def test_no_changes_of_zone_skip_repeat_or_cut_short_a_day(stays):
    turns, now, seen = DayTurns(stays[0][0]), ms("2040-03-08T00:00"), []
    for zone, hours in [*stays, (stays[-1][0], 5 * 24)]:
        turns = turns.moved_to(zone, now)
        for _ in range(hours):
            seen.append((turns.day_at(now), turns.end_of(turns.day_at(now)), now))
            now += HOUR
    for (day, promised, _), (following, _, at) in pairwise(seen):
        assert following == day or (following == day + timedelta(1) and at >= promised)
    assert min(list(Counter(day for day, _, _ in seen).values())[1:-1]) >= 12
    assert turns.day_at(now) == DayTurns(zone).day_at(now)


def test_an_unknown_zone_is_refused_with_an_example():
    with pytest.raises(ValidationError, match="Europe/Paris"):
        Settings(time_zone="Paris")


async def test_a_streak_and_a_solve_across_midnight_hold_as_the_clocks_go_forward(serve, clock):
    clock.set("2040-03-10T17:00")
    site = await serve(time_zone="America/New_York")
    for day, chart in zip((10, 11, 12), collection().values(), strict=False):
        await pin(site, f"2040-03-{day}", chart=chart)
    guest = await play(site, clock, "Ann")

    async def daily():
        summary = await site.get("/api/daily", guest["token"])
        return summary["date"], summary["next_at"], summary["solved"], summary["streak"]

    assert await daily() == ("2040-03-10", ms("2040-03-11T05:00"), True, 1)
    clock.set("2040-03-12T03:59")
    late = await begin(site, guest)
    assert await daily() == ("2040-03-11", ms("2040-03-12T04:00"), False, 1)
    clock.set("2040-03-12T04:03")
    await finish(site, late)
    assert await daily() == ("2040-03-12", ms("2040-03-13T04:00"), False, 2)
    await play(site, clock, "Ann", guest=guest)
    clock.set("2040-03-14T03:59")
    assert (await daily())[::3] == ("2040-03-13", 3)
    clock.set("2040-03-14T04:01")
    assert (await daily())[::3] == ("2040-03-14", 0)


@pytest.mark.parametrize(
    ("at", "zone", "ends"),
    [("01:00", "America/Los_Angeles", "2040-01-11T08:00"), ("20:00", "Asia/Tokyo", "2040-01-11T00:00")],
)
async def test_a_restart_in_another_zone_keeps_the_running_day_and_commands_agree(
    site, serve, clock, redis_url, at, zone, ends
):
    clock.set(f"2040-01-10T{at}")
    await pin(site, "2040-01-10")
    guest = await play(site, clock, "Ann")
    for _ in range(2):
        summary = await (await serve(time_zone=zone)).get("/api/daily", guest["token"])
        assert (summary["date"], summary["next_at"], summary["streak"]) == ("2040-01-10", ms(ends), 1)
    clock.set("2040-01-12T16:00" if zone == "Asia/Tokyo" else "2040-01-14T07:00")
    async with open_engine(Settings(redis_url=redis_url), clock) as engine:
        assert engine.service(Daily).today() == date(2040, 1, 13)
