import asyncio
import json
from datetime import date, timedelta

import pytest

from stonefall.features.daily.schedule import daily_order
from stonefall.features.daily.service import Daily
from tests.support.charts import built_in
from tests.support.days import begin, finish, pin, play
from tests.support.waiting import eventually

MONDAY = "2040-03-05"


@pytest.fixture
async def guest(site, clock):
    clock.set(f"{MONDAY}T12:00")
    return await site.post("/api/guests")


def test_the_week_grows_from_easy_to_hard():
    week = [daily_order(date.fromisoformat(MONDAY) + timedelta(days))[1:] for days in range(7)]
    assert [grade for _, grade in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert [size for size, _ in week[5:]] == ["8x8", "10x10"]


async def test_two_processes_agree_on_a_new_day_and_two_tabs_get_one_attempt(site, serve, guest, redis):
    other, rival = await serve(), await site.post("/api/guests")
    tabs = await asyncio.gather(begin(site, guest), begin(other, guest), begin(other, rival))
    assert tabs[0].room["code"] == tabs[1].room["code"] != tabs[2].room["code"]
    assert tabs[0].drawing == tabs[2].drawing
    assert not tabs[0].room["solo"]["practice"]
    assert (await begin(await serve(), await site.post("/api/guests"))).drawing == tabs[0].drawing

    # The date alone does not decide the chart.
    await redis.flushall()
    assert (await begin(site, guest)).drawing != tabs[0].drawing


async def test_tomorrow_is_ready_before_midnight_and_is_not_shown(serve, guest):
    site = await serve(stock_size=1)
    await eventually(lambda: site.service(Daily).stores["daily"].chart(date(2040, 3, 6)))
    for method, path in [("GET", ""), ("GET", "/leaderboard"), ("POST", "/start")]:
        assert (await site.call(method, f"/api/daily{path}?date=2040-03-06", guest["token"]))[0] == 404


async def test_an_attempt_across_midnight_counts_for_the_day_on_which_it_began(site, clock, guest):
    clock.set(f"{MONDAY}T23:59")
    first = await begin(site, guest, "Ana")
    clock.set("2040-03-06T00:03")
    await finish(site, await begin(site, guest, query=f"?date={MONDAY}"))
    monday = await site.get(f"/api/daily/leaderboard?date={MONDAY}", guest["token"])
    assert (monday["you"]["code"], round(monday["you"]["time_ms"] / 60_000)) == (first.room["code"], 4)
    tuesday = await site.get("/api/daily", guest["token"])
    assert (tuesday["date"], tuesday["attempt"], tuesday["solved"], tuesday["streak"]) == (
        "2040-03-06",
        None,
        False,
        1,
    )


async def test_the_next_day_names_an_unfinished_one_for_as_long_as_it_can_still_count(site, clock, guest):
    async def unfinished(query=""):
        return (await site.get(f"/api/daily{query}", guest["token"]))["unfinished"]

    clock.set(f"{MONDAY}T23:59")
    attempt = await begin(site, guest, "Ana")
    assert await unfinished() is None
    clock.set("2040-03-06T00:03")
    assert (await unfinished(), await unfinished("?track=variety")) == (MONDAY, None)
    await attempt.answer(attempt.act("hint"), "hint")
    assert await unfinished() is None


async def test_a_streak_is_three_and_then_nothing_and_the_archive_cannot_mend_it(site, clock, guest):
    async def streak_on(day):
        clock.set(f"2040-03-{day:02}T12:00")
        return (await site.get("/api/daily", guest["token"]))["streak"]

    for day in (5, 6, 7):
        assert await streak_on(day) == day - 5
        await play(site, clock, "Ana", guest=guest)
    await pin(site, "2040-03-08")
    assert [await streak_on(day) for day in (7, 8, 9)] == [3, 3, 0]
    await finish(site, await begin(site, guest, query="?date=2040-03-08"))
    summary = await site.get("/api/daily", guest["token"])
    assert [(day["solved"], day["time_ms"] is not None) for day in summary["calendar"]] == [
        (True, True)
    ] * 3 + [(True, False)]
    assert (summary["streak"], (await site.get("/api/me", guest["token"]))["longest_streak"]) == (0, 3)


async def test_a_month_names_the_nearest_days_outside_it_but_none_to_come(site, clock):
    for day in ("03-05", "03-31", "05-01", "05-31", "07-01", "07-02", "09-01"):
        await pin(site, f"2040-{day}")
    clock.set("2040-07-01T12:00")

    async def around(day):
        summary = await site.get(f"/api/daily?date=2040-{day}")
        return summary["earlier"], len(summary["calendar"]), summary["later"]

    assert await around("03-05") == (None, 2, "2040-05-01")
    assert await around("05-31") == ("2040-03-31", 2, "2040-07-01")
    assert await around("07-01") == ("2040-05-31", 1, None)


async def test_a_daily_that_was_seen_before_sets_no_time(site, guest):
    await pin(site, MONDAY)
    _, racer = await site.race("Ana")
    await finish(site, await begin(site, {"id": racer.id, "token": racer.token}))
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0


async def test_the_leaderboard_has_ranks_a_percentile_and_a_histogram(site, clock, guest):
    await pin(site, MONDAY)
    guests = [await play(site, clock, name, seconds) for name, seconds in [("C", 50), ("A", 10), ("B", 32)]]
    await play(site, clock, "C", 1, guests[0])
    board = await site.get("/api/daily/leaderboard", guests[2]["token"])
    assert [(row["rank"], row["name"]) for row in board["top"]] == [(1, "A"), (2, "B"), (3, "C")]
    assert (board["you"]["rank"], board["percentile"], board["bar_ms"]) == (2, 50, 5000)
    assert board["histogram"] == [0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0]


async def test_nothing_shows_today_to_those_who_have_not_earned_it(site, clock, guest):
    await pin(site, MONDAY)
    solver = await play(site, clock, "Solver")
    code = (await site.get("/api/daily/leaderboard"))["top"][0]["code"]
    ghost = await site.post(f"/api/rooms/{code}/1/ghost", solver["token"])

    async def check_closed():
        for path in (f"/api/rooms/{code}", f"/api/rooms/{code}/1/chart", f"/api/rooms/{code}/1/replay"):
            for token in (guest["token"], None):
                assert (await site.call("GET", path, token))[0] in (404, 409)
        assert await (await site.connect(code, like=guest)).closed() == 4404
        assert (await site.call("POST", f"/api/rooms/{code}/1/ghost", guest["token"]))[0] == 404
        for path in ("/api/daily", "/api/daily/leaderboard", f"/api/ghosts/{ghost['id']}"):
            text = json.dumps(await site.get(path, guest["token"]))
            assert not any(word in text for word in ("walls", "cells", "clues", "marks", "changes"))

    await check_closed()
    made = await site.post("/api/solo", guest["token"], chart={"source": "ghost", "id": ghost["id"]})
    attempt = await begin(site, guest)
    assert (attempt.room["code"], attempt.room["solo"]["ghost"]) == (made["code"], ghost["id"])
    await check_closed()
    await finish(site, attempt)
    assert (await site.get(f"/api/rooms/{code}/1/replay", guest["token"]))["results"][0]["name"] == "Solver"
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 2


async def test_twins_are_numbered_on_the_leaderboard_and_in_your_own_row(site, clock, guest):
    await pin(site, MONDAY)
    await play(site, clock, "Sam", 10)
    await play(site, clock, "Sam\ufe0f", 20, guest)
    board = await site.get("/api/daily/leaderboard", guest["token"])
    assert [row["name"] for row in (*board["top"], board["you"])] == ["Sam", "Sam\ufe0f (2)", "Sam\ufe0f (2)"]


async def test_the_profiles_streak_counts_either_daily(site, clock, guest):
    await site.service(Daily).pin("variety", date(2040, 3, 6), built_in("kurotto")[1])
    await pin(site, MONDAY)
    await play(site, clock, "Ana", guest=guest)
    clock.set("2040-03-06T12:00")
    await finish(site, await begin(site, guest, query="?track=variety"))
    profile = await site.get("/api/me", guest["token"])
    assert (profile["streak"], profile["streaks"]) == (2, {"daily": 1, "variety": 1})
