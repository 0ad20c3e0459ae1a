"""A solve that could not be examined counts for nothing until it has been."""

import pytest

from stonefall.features.holds import examiner, service
from stonefall.features.holds.service import Holds
from stonefall.features.replays.service import Replays
from stonefall.live.afterwards.judging import doubts_in
from stonefall.store import keys
from tests.support import bad_jobs
from tests.support.days import begin, pin
from tests.support.holds import RATED, decide, paste, review, solve_by_hand
from tests.support.waiting import eventually


@pytest.fixture
async def site(serve, clock):
    site = await serve(hold_fast_solves=True)
    clock.set("2030-03-04T12:00")
    await pin(site, "2030-03-04")
    return site


async def two_dailies(site, clock):
    script, honest = [await begin(site, await site.post("/api/guests"), n) for n in ("Script", "Honest")]
    await paste(site, script)
    await solve_by_hand(site, clock, honest)
    return script, honest


async def is_shown_as_pending(site, bot):
    history = (await site.get("/api/me", bot.token))["history"]
    return history and history[0]["played"]["review_state"] == "pending"


async def leaders(site):
    return [row["name"] for row in (await site.get("/api/daily/leaderboard"))["top"]]


@pytest.mark.parametrize("fault", ["death", pytest.param("hang", marks=pytest.mark.slow), "no record"])
async def test_it_is_in_no_table_until_another_process_has_examined_it(
    site, serve, clock, monkeypatch, fault
):
    async def nothing(*_):
        return None

    if fault == "no record":
        monkeypatch.setattr(site.service(Replays), "record", nothing)
    else:
        monkeypatch.setattr(service, "_SLOW_S", 0.1)
        monkeypatch.setattr(examiner, "doubts_in", bad_jobs.dying if fault == "death" else bad_jobs.hanging)
    monkeypatch.setattr(service, "_PAUSES_S", ())
    bots = await two_dailies(site, clock)
    for bot in bots:
        await eventually(lambda bot=bot: is_shown_as_pending(site, bot))
        path, daily = f"/api/rooms/{bot.room['code']}/1", await site.get("/api/daily", bot.token)
        assert (daily["review_state"], daily["streak"]) == ("pending", 0)
        assert await site.get(f"{path}/review", bot.token) == {"state": "pending"}
        assert "being checked" in (await site.call("POST", f"{path}/ghost", bot.token))[1]["message"]
    assert await leaders(site) == []

    await site.engine.background.stop()
    monkeypatch.undo()
    other = await serve(hold_fast_solves=True)
    assert [await review(other, bot) for bot in bots] == ["held", "counted"]
    daily = await other.get("/api/daily", bots[1].token)
    assert (await leaders(other), daily["review_state"], daily["streak"]) == (["Honest"], None, 1)


async def test_a_verdict_on_one_racer_lets_no_pending_rival_count(site, clock, monkeypatch):
    monkeypatch.setattr(examiner, "doubts_in", bad_jobs.dying)
    _, *bots = await site.race("Script", "Honest", "Last", **RATED)
    script, honest, last = bots

    async def ratings():
        return [(await site.get("/api/me", bot.token))["rating"] for bot in bots]

    await paste(site, script)
    await solve_by_hand(site, clock, honest)
    await last.act("give_up")
    await eventually(lambda: is_shown_as_pending(site, honest))
    assert await ratings() == [1500] * 3
    await decide(site, honest, "accepted")
    assert await is_shown_as_pending(site, script)
    assert (await ratings())[0] == 1500


async def test_the_pauses_between_tries_grow_to_a_minute(site, clock, redis, monkeypatch):
    async def nothing(*_):
        return None

    monkeypatch.setattr(site.service(Replays), "record", nothing)
    script, _ = await two_dailies(site, clock)
    code = script.room["code"]
    await eventually(lambda: is_shown_as_pending(site, script))
    for wait_ms, least, most in ((10_000, 8000, 50_000), (300_000, 50_000, 60_000)):
        clock.shift_ms += wait_ms

        async def pause_ms():
            return max(0, await redis.zscore(keys.DUE, f"{code}:1") - site.store.clock.now())

        assert least < await eventually(pause_ms) <= most


@pytest.mark.slow
@pytest.mark.parametrize("job", [bad_jobs.dying_when_it_reasons, bad_jobs.dying])
async def test_a_chart_that_keeps_killing_workers_gets_the_plain_checks(site, clock, monkeypatch, job):
    monkeypatch.setattr(examiner, "doubts_in", job)
    monkeypatch.setattr(examiner, "CRASHES_OF_A_BAD_CHART", 1)
    script, honest = await two_dailies(site, clock)
    progress = site.service(Holds).examiner.store
    for bot in (script, honest):
        await eventually(lambda bot=bot: is_shown_as_pending(site, bot))
    crashes = (await progress.read(honest.room["code"], 1)).crashes
    clock.shift_ms += examiner.BAD_CHART_AFTER_MS
    if job is bad_jobs.dying:

        async def has_tried_twice_more():
            clock.shift_ms += 60_000
            return (await progress.read(honest.room["code"], 1)).crashes >= crashes + 2

        await eventually(has_tried_twice_more)
        assert await leaders(site) == []
        monkeypatch.setattr(examiner, "doubts_in", doubts_in)
        clock.shift_ms += 60_000

    async def has_a_leader():
        clock.shift_ms += 1000
        return await leaders(site)

    assert await eventually(has_a_leader) == ["Honest"]
    clock.shift_ms += 60_000
    assert await review(site, script) == "held"


async def test_a_chart_beyond_the_reasoner_lets_no_paste_through(site, clock, monkeypatch):
    monkeypatch.setattr(examiner, "REASONING_S", 0.05)
    monkeypatch.setattr(examiner, "doubts_in", bad_jobs.reasoning_for_ever)
    _, honest, script = await site.race("Honest", "Script", **RATED)
    await solve_by_hand(site, clock, honest)
    await paste(site, script)
    await script.until(lambda: script.phase == "finished")
    assert [await review(site, bot) for bot in (honest, script)] == ["counted", "held"]
