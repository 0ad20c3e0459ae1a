"""Work on a chart, or on a round, is done once. These count the work, and never time it."""

from dataclasses import replace
from unittest.mock import Mock, patch

import pytest

from stonefall.features.analysis.service import Analyses
from stonefall.features.analysis.store import PREFIX, RETRY_MS
from stonefall.features.holds.service import Holds
from stonefall.features.replays import unsealed
from stonefall.features.replays.service import Replays
from stonefall.genres import GENRES
from stonefall.jobs.cpu_limit import OutOfTime
from stonefall.live.afterwards import judging
from stonefall.live.afterwards.reviewing import open_step
from stonefall.puzzle.marks import with_changes
from stonefall.puzzle.reasoning import path
from stonefall.race.state.board import Board
from stonefall.setter.collection import collection
from stonefall.setter.par import par_ms, whole_path
from stonefall.setter.solving import with_answer
from stonefall.store.compaction import seal_round
from tests.support.charts import built_in
from tests.support.days import begin, finish, pin
from tests.support.scripts import planted_race
from tests.support.sealing import settled


@pytest.fixture
async def site(serve):
    """Its rounds stay unsealed."""
    return await serve(seal_after_ms=3_600_000)


@pytest.fixture
def stuck():
    """A hard chart, under a genre that has met no chart, and marks from which only a what-if leads on."""
    chart = with_answer(
        next(c for c in collection().values() if (c.genre, c.difficulty) == ("stostone", "hard"))
    )
    genre = GENRES[chart.genre]
    marks = genre.draw(chart).given
    for step in whole_path(chart):
        if step.grade == "hard":
            break
        marks = with_changes(marks, step.changes)
    anew = replace(genre, reasoner=Mock(wraps=genre.reasoner), firm_marks=Mock(wraps=genre.firm_marks))
    with patch.dict(GENRES, stostone=anew):
        yield chart, marks, step


def test_every_room_of_a_chart_has_the_one_drawing_and_yardstick(stuck):
    chart, genre = stuck[0], GENRES["stostone"]
    assert genre.draw(chart) is genre.draw(replace(chart))
    for _ in range(3):
        Board.blank(replace(chart), genre.draw(chart))
    assert genre.firm_marks.call_count == 1


def test_solvers_who_stall_at_one_place_share_one_search(stuck):
    chart, marks, _ = stuck
    with patch.object(path, "what_ifs", wraps=path.what_ifs) as searches:
        (step,) = {open_step(replace(chart), marks, marks)[0] for _ in range(3)}
    assert (step.grade, searches.call_count, GENRES["stostone"].reasoner.call_count) == ("hard", 1, 1)


def test_a_search_that_was_cut_short_is_not_remembered(stuck):
    chart, marks, step = stuck
    assert not list(GENRES["stostone"].steps(chart, marks, lambda: False))
    with patch.object(path, "what_ifs", side_effect=OutOfTime):
        assert open_step(chart, marks, marks) == (None, ())
    assert open_step(chart, marks, marks)[0].changes == step.changes


async def test_a_search_for_par_that_timed_out_is_soon_made_again(site, clock, redis):
    race, lane = await planted_race(site, clock), site.service(Analyses).par_setters
    address = f"/api/rooms/{race.code}/1/pace"
    with patch.object(lane, "run", side_effect=TimeoutError) as run:
        assert [(await site.get(address, race.ana.token))["verdict"] for _ in range(2)] == [None, None]
    (key,) = await redis.keys(f"{PREFIX}par:*")
    assert run.call_count == 1
    assert 0 < await redis.pttl(key) <= RETRY_MS
    await redis.delete(key)
    assert (await site.get(address, race.ana.token))["verdict"]
    (key,) = await redis.keys(f"{PREFIX}par:*")
    assert await redis.pttl(key) > RETRY_MS


async def test_an_analysis_whose_search_timed_out_is_soon_made_again_with_its_steps(site, clock, redis):
    race, lane = await planted_race(site, clock), site.service(Analyses).reviewers
    address, run = f"/api/rooms/{race.code}/1/analysis", lane.run

    async def too_slow_to_search(*job):
        if job[-1]:
            raise TimeoutError
        return await run(*job)

    with patch.object(lane, "run", side_effect=too_slow_to_search) as slow:
        rough, again = [await site.get(address, race.ana.token) for _ in range(2)]
    assert (slow.call_count, again) == (2, rough)
    (key,) = await redis.keys(f"{PREFIX}{race.code}*")
    assert 0 < await redis.pttl(key) <= RETRY_MS
    await redis.delete(key)
    assert await site.get(address, race.ana.token) != rough


async def solved_daily(site):
    await pin(site, (await site.get("/api/daily"))["date"])
    guest = await site.post("/api/guests")
    bot = await begin(site, guest, "Ana")
    await finish(site, bot)
    return bot.room["code"], guest["token"]


def count_sealings(run):
    return [call.args[0] for call in run.call_args_list].count(seal_round)


async def test_a_replay_and_an_analysis_share_one_record_which_goes_with_its_log(site):
    replays = site.service(Replays)
    with patch.object(replays.workers, "run", wraps=replays.workers.run) as run:
        code, token = await solved_daily(site)
        for part in ("replay", "analysis", "heat", "replay"):
            await site.get(f"/api/rooms/{code}/1/{part}", token)
    assert count_sealings(run) == 1
    await site.post("/api/me/delete", token)
    assert await replays.record(code, 1) is None


async def test_only_the_latest_records_are_kept(site, monkeypatch):
    monkeypatch.setattr(unsealed, "RECORDS_KEPT", 1)
    replays, codes = site.service(Replays), [(await solved_daily(site))[0] for _ in range(2)]
    for code in codes:
        await replays.record(code, 1)
    with patch.object(replays.workers, "run", wraps=replays.workers.run) as run:
        for code in reversed(codes):
            await replays.record(code, 1)
    assert count_sealings(run) == 1


async def test_the_par_that_one_review_found_is_given_to_the_next(serve, clock):
    site = await serve(hold_fast_solves=True)
    workers, (_, chart) = site.service(Holds).examiner.workers, built_in("stostone", 3)
    await pin(site, (await site.get("/api/daily"))["date"], chart=chart)
    with patch.object(workers, "run", wraps=workers.run) as run:
        for name in ("Ana", "Ben"):
            bot = await begin(site, await site.post("/api/guests"), name)
            for change in (change for step in whole_path(chart) for change in step.changes):
                clock.shift_ms += 800
                await bot.stroke([change])
            await settled(site)
    assert [call.args[-1] for call in run.call_args_list] == [None, par_ms(chart)]
    with patch.object(judging, "par_ms", side_effect=AssertionError):
        assert judging.doubts_in(*run.call_args.args[1:]) == ({bot.id: None}, par_ms(chart))
