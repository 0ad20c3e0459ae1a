"""Held solves on a server whose operator may not be looking."""

import pytest

from stonefall.features.admin.service import Console
from stonefall.features.holds import backlog
from stonefall.features.holds.service import Holds
from tests.support.days import begin, pin
from tests.support.holds import decide, paste, review, solve_by_hand
from tests.support.traces import keys_of

HOUR = 3_600_000
DAY = 24 * HOUR


@pytest.fixture
async def site(serve, clock, monkeypatch):
    monkeypatch.setattr(backlog, "_LOOK_EVERY_S", 3600)
    site = await serve(hold_fast_solves=True)
    clock.set("2030-03-04T01:00")
    await pin(site, "2030-03-04")
    return site


async def held_daily(site, name="Script"):
    bot = await begin(site, await site.post("/api/guests"), name)
    await paste(site, bot)
    assert await review(site, bot) == "held"
    return bot


async def lists(site):
    solves = await site.service(Console).held_solves()
    return [each.name for each in solves.oldest], [each.name for each in solves.rejected]


async def solvers(site):
    return (await site.get("/api/daily/leaderboard?date=2030-03-04"))["solvers"]


async def test_the_log_tells_of_them_at_once_then_hourly_if_there_are_more_and_else_daily(
    site, clock, caplog
):
    async def reminders(after_ms=0):
        """Since the last call, because the server also tends by itself."""
        clock.shift_ms += after_ms
        await site.service(Holds).backlog.tend()
        said = [message for message in caplog.messages if "`stonefall admin held`" in message]
        caplog.clear()
        return said

    assert await reminders() == []
    first = await held_daily(site)
    (said,) = await reminders()
    assert "verdict: 1." in said
    assert await reminders(2 * HOUR) == []
    second = await held_daily(site)
    assert "verdict: 2." in (await reminders())[0]
    third = await held_daily(site)
    assert [len(await reminders(ms)) for ms in (0, HOUR, HOUR, DAY)] == [0, 1, 0, 1]
    for bot in (first, second, third):
        await decide(site, bot, "accepted")
    assert await reminders(DAY) == []


async def test_one_that_nobody_looks_at_is_rejected_and_can_still_be_accepted(site, clock):
    bot, tend = await held_daily(site), site.service(Holds).backlog.tend
    await tend()
    clock.shift_ms += backlog.LAPSE_DAYS * DAY - HOUR
    await tend()
    assert await review(site, bot) == "held"
    clock.shift_ms += 2 * HOUR
    await tend()
    assert (await review(site, bot), await lists(site), await solvers(site)) == (
        "rejected",
        ([], ["Script"]),
        0,
    )
    await decide(site, bot, "accepted")
    assert (await review(site, bot), await lists(site), await solvers(site)) == ("counted", ([], []), 1)


async def test_one_that_an_earlier_release_held_in_silence_gets_its_whole_wait(site, clock):
    bot = await held_daily(site)
    for state in ("held", "rejected"):
        clock.shift_ms += (backlog.LAPSE_DAYS + 1) * DAY
        await site.service(Holds).backlog.tend()
        assert await review(site, bot) == state


async def test_a_rejection_is_listed_though_the_solve_was_not_held_until_its_player_is_deleted(
    site, clock, redis
):
    bot = await begin(site, await site.post("/api/guests"), "Honest")
    await solve_by_hand(site, clock, bot)
    assert await review(site, bot) == "counted"
    await decide(site, bot, "rejected")
    assert await lists(site) == ([], ["Honest"])
    await site.post("/api/me/delete", bot.token)
    assert (await lists(site), await keys_of(redis, bot.id)) == (([], []), [])
