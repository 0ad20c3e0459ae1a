"""Scripted runs, with stalls and wrong marks planted in them."""

import asyncio
import gzip

import pytest

from stonefall.features.analysis.service import Analyses
from stonefall.features.analysis.store import Computed
from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.puzzle.search import answers
from stonefall.setter.formats.puzzlink import write_link
from stonefall.store import keys
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.days import begin, finish, pin, play
from tests.support.scripts import PEBBLE, planted_race
from tests.support.sealing import sealed, settled
from tests.support.waiting import eventually


def about(ms):
    """The script moves the clock, which also runs by itself."""
    return pytest.approx(ms + 2400, abs=2500)


def count_jobs(*lanes):
    jobs = []
    for lane in lanes:

        async def counting(job, *arguments, run=lane.run):
            jobs.append(job)
            return await run(job, *arguments)

        lane.run = counting
    return jobs


async def status_of(site, path, guest=None):
    return (await site.call("GET", path, guest and guest["token"]))[0]


async def test_the_analysis_of_a_scripted_race_finds_the_planted_stall_and_wrong_mark(site, clock):
    race = await planted_race(site, clock)
    found = await site.get(f"/api/rooms/{race.code}/1/analysis", race.ana.token)

    review = found["review"]
    stall = max(review["stalls"], key=lambda stall: stall["to_ms"] - stall["from_ms"])
    assert stall["to_ms"] - stall["from_ms"] == about(40_000)
    chart = built_in("stostone")[1]
    open_step = next(GENRES["stostone"].steps(chart, race.stalled_on))
    assert (stall["step"]["reason"], stall["wrong"]) == (open_step.reason, [])
    assert all(not race.stalled_on[s] and chart.answer[s] == mark for s, mark in stall["step"]["changes"])

    mistake = review["mistake"]
    assert (mistake["changes"], review["mistakes"]) == ([list(race.wrong_mark)], 1)
    assert mistake["at_ms"] - stall["to_ms"] == about(1000)
    assert mistake["mended_ms"] - mistake["at_ms"] == about(21_000)
    assert mistake["cost_ms"] == about(19_000)
    assert review["stalls"][-1]["wrong"] == [race.wrong_mark[0]]

    assert found["beside"] == {"code": race.code, "round": 1, "player": race.ben.id, "best": True}
    winner = await site.get(f"/api/rooms/{race.code}/1/analysis?player={race.ben.id}", race.ana.token)
    assert (winner["review"]["mistakes"], winner["beside"]["player"]) == (0, race.ana.id)


async def test_it_is_made_once_for_many_requests_to_two_processes_and_outlasts_sealing(serve, clock):
    sites = await serve(seal_after_ms=60_000), await serve(seal_after_ms=60_000)
    jobs = count_jobs(*(site.service(Analyses).reviewers for site in sites))
    code, ana = await sites[0].race("Ana")
    await finish(sites[0], ana)
    path = f"/api/rooms/{code}/1/analysis"
    bodies = await asyncio.gather(*(site.get(path) for site in sites * 4))
    clock.shift_ms += 61_000
    await sealed(sites[0], code)
    assert bodies == [await sites[1].get(path)] * 8
    assert len(jobs) == 1


async def test_work_that_fails_or_whose_process_died_passes_to_the_next_in_line(site, redis):
    computed, tries = Computed(site.store.pipeline), []

    async def make():
        tries.append(1)
        if len(tries) == 1:
            raise RuntimeError
        return b"made"

    await redis.set("sf:analysis:claim:room:run", 1, px=100)
    found = await asyncio.gather(
        *(computed.get("room", "run", 60_000, make) for _ in range(3)), return_exceptions=True
    )
    assert (found.count(b"made"), len(tries)) == (2, 2)
    assert 0 < await redis.pttl("sf:analysis:room") <= 60_000


async def test_a_search_that_runs_out_of_time_leaves_the_stalls_without_steps(site, clock):
    lane = site.service(Analyses).reviewers

    async def too_slow(job, *arguments, run=lane.run):
        if arguments[-1]:
            raise TimeoutError
        return await run(job, *arguments)

    lane.run = too_slow
    race = await planted_race(site, clock)
    review = (await site.get(f"/api/rooms/{race.code}/1/analysis", race.ana.token))["review"]
    assert ([stall["step"] for stall in review["stalls"]], review["mistakes"]) == ([None, None], 1)


async def test_it_opens_with_the_replay_and_no_sooner(site, clock):
    code, ana, ben = await site.race("Ana", "Ben", visibility="delayed", delay_s=30)
    fan = await site.post("/api/guests")

    async def opens_to():
        found = []
        for guest in (vars(ana), vars(ben), fan, None):
            replay, analysis = [
                await status_of(site, f"/api/rooms/{code}/1/{part}", guest) for part in ("replay", "analysis")
            ]
            assert replay == analysis
            found.append(analysis == 200)
        return found

    await ana.stroke(SMALL.changes)
    assert await opens_to() == [False, False, False, False]
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    assert await opens_to() == [True, True, False, False]
    clock.shift_ms += 31_000
    assert await opens_to() == [True, True, True, True]


async def test_whoever_reads_an_analysis_has_seen_the_chart_even_if_it_was_made_for_another(site):
    code, ana = await site.race("Ana", chart=PEBBLE)
    await finish(site, ana)
    for _ in range(2):
        guest = await site.post("/api/guests")
        attempt = (await site.post("/api/solo", guest["token"], chart=PEBBLE))["code"]
        await (await site.visit(attempt, like=guest)).seated()
        await site.get(f"/api/rooms/{code}/1/analysis", guest["token"])
        assert (await site.registry.state_of(attempt)).solo.why_practice == "shown"


async def test_a_daily_is_set_beside_the_fastest_only_for_those_who_have_solved_it(site, clock):
    await pin(site, (await site.get("/api/daily"))["date"])
    first, second = await play(site, clock, "Ana", 10), await play(site, clock, "Ben", 50)
    quitter = await site.post("/api/guests")
    await (bot := await begin(site, quitter, "Cy")).act("give_up")
    await bot.until(lambda: bot.phase == "finished")
    await settled(site)
    rooms = {g["id"]: (await site.get("/api/daily", g["token"]))["attempt"] for g in (first, second, quitter)}

    async def beside(guest):
        run = (await site.get(f"/api/rooms/{rooms[guest['id']]}/1/analysis", guest["token"]))["beside"]
        return run and (run["code"], run["best"])

    assert await beside(second) == (rooms[first["id"]], True)
    assert await beside(first) == (rooms[second["id"]], False)
    assert await beside(quitter) is None
    path = f"/api/rooms/{rooms[first['id']]}/1/analysis"
    assert [await status_of(site, path, guest) for guest in (second, quitter, None)] == [200, 409, 409]


async def test_someone_who_made_no_mark_is_shown_the_way_in_and_the_absent_have_no_analysis(site, clock):
    code = await site.new_room(chart=PEBBLE)
    ana, away = await site.join(code, "Ana"), await site.join(code, "Away")
    await away.socket.close()
    await ana.until(lambda: not ana.people[away.id]["online"])
    await ana.send("start")
    await ana.seated()
    clock.shift_ms += 30_000
    await ana.act("give_up")
    await ana.until(lambda: ana.racers[ana.id]["status"] == "gave-up")
    clock.shift_ms += 600_000
    await settled(site)

    found = await site.get(f"/api/rooms/{code}/1/analysis")
    (stall,) = found["review"]["stalls"]
    assert (found["review"]["marked"], found["beside"]) == (False, None)
    assert (stall["from_ms"], stall["to_ms"], bool(stall["step"])) == (0, about(30_000), True)
    assert await status_of(site, f"/api/rooms/{code}/1/analysis?player={away.id}") == 404


async def test_with_several_answers_a_mark_is_wrong_only_if_none_has_it(site, clock):
    chart = chart_of("aab ccb ccb ddd", {"d": 3})
    found = answers(GENRES["stostone"].program(chart), 12, 20)
    # The two answers differ in the first two rows alone.
    free, fixed = 0, 11
    code, ana = await site.race("Ana", chart=write_link(chart))
    wrong = (fixed, DARK + WHITE - found[0][fixed])
    for change in ((free, DARK + WHITE - found[0][free]), wrong):
        await ana.stroke([change])
        clock.shift_ms += 10_000
    await ana.stroke(list(enumerate(found[0])))

    review = (await site.get(f"/api/rooms/{code}/1/analysis"))["review"]
    assert (review["mistakes"], review["mistake"]["changes"]) == (1, [list(wrong)])
    assert (await site.get(f"/api/rooms/{code}/1/pace", ana.token))["verdict"] is None


async def test_it_comes_from_the_archive_and_expires_with_the_replay(serve, redis, tmp_path):
    site = await serve(seal_after_ms=0, archive_url=tmp_path.as_uri())
    code, ana = await site.race("Ana")
    await finish(site, ana)
    await sealed(site, code)

    async def archived():
        return await redis.hget(keys.room_rounds(code), 1) == b"archived"

    await eventually(archived)
    await redis.delete(keys.room_log(code))
    assert (await site.get(f"/api/rooms/{code}/1/analysis"))["result"]["name"] == "Ana"
    await redis.delete(keys.room_rounds(code))
    status, refusal = await site.call("GET", f"/api/rooms/{code}/1/analysis")
    assert (status, "expired" in refusal["message"]) == (404, True)


async def test_a_deleted_profile_leaves_no_analysis_and_no_time_and_backups_hold_only_times(
    site, redis, tmp_path
):
    guest = await site.post("/api/guests")
    code = (await site.post("/api/solo", guest["token"], chart=PEBBLE))["code"]
    await (bot := await site.visit(code, like=guest)).seated()
    await finish(site, bot)
    await site.get(f"/api/rooms/{code}/1/analysis", guest["token"])
    assert len(await redis.keys("sf:analysis:*")) == 1
    await site.store.backups.write(tmp_path / "backup")
    backup = gzip.decompress((tmp_path / "backup").read_bytes())
    assert (b"sf:{collection:pebble}:times" in backup, b"sf:analysis" in backup) == (True, False)

    await site.post("/api/me/delete", guest["token"])
    assert await redis.keys("sf:analysis:*") == await redis.keys("sf:{collection:*") == []
    assert await status_of(site, f"/api/rooms/{code}/1/analysis", guest) == 404


@pytest.mark.parametrize("rated", [False, True])
async def test_only_a_solver_is_told_par_and_in_a_rated_race_only_at_its_end(site, clock, rated):
    jobs = count_jobs(site.service(Analyses).par_setters)
    code, ana, ben, cy = await site.race(
        "Ana", "Ben", "Cy", chart={"source": "fresh", "size": "6x4"}, rated=rated
    )
    path = f"/api/rooms/{code}/1/pace"
    await finish(site, ana, wait=False)
    await cy.act("give_up")
    statuses = [await status_of(site, path, guest) for guest in (vars(ana), vars(ben), vars(cy), None)]
    assert statuses == [409 if rated else 200, 409, 409, 401]

    clock.shift_ms += 590_000
    await finish(site, ben)
    fast, slow = await site.get(path, ana.token), await site.get(path, ben.token)
    assert (fast["verdict"], slow["verdict"], fast["par_ms"], len(jobs)) == (
        "fast",
        "slow",
        slow["par_ms"],
        1,
    )
    assert await status_of(site, path, vars(cy)) == 409


async def test_with_five_other_solvers_a_time_is_judged_against_theirs_and_practice_never(site, clock):
    await pin(site, (await site.get("/api/daily"))["date"])

    async def pace_of(guest):
        code = (await site.get("/api/daily", guest["token"]))["attempt"]
        return await site.get(f"/api/rooms/{code}/1/pace", guest["token"])

    guests = [await play(site, clock, "Ana", seconds) for seconds in (10, 20, 30, 40, 50)]
    few = await pace_of(guests[0])
    assert (few["others"], bool(few["par_ms"])) == (0, True)
    guests.append(await play(site, clock, "Ben", 60))
    paces = [await pace_of(guest) for guest in guests]
    assert [pace["verdict"] for pace in paces] == ["fast"] * 2 + ["typical"] * 2 + ["slow"] * 2
    assert [(pace["others"], pace["slower"]) for pace in paces] == [(5, n) for n in (5, 4, 3, 2, 1, 0)]
    assert [pace["median_ms"] // 10_000 for pace in paces] == [4, 4, 4, 3, 3, 3]
    await play(site, clock, "Ana", 1, guests[0])
    assert (await pace_of(guests[0]))["verdict"] is None


async def test_a_race_on_a_chart_of_the_collection_is_judged_against_its_timed_solvers(site, clock):
    guests = [await site.post("/api/guests") for _ in range(5)]
    for guest, seconds in [*((guest, 100) for guest in guests), (guests[0], 0)]:
        code = (await site.post("/api/solo", guest["token"], chart=PEBBLE))["code"]
        await (bot := await site.visit(code, like=guest)).seated()
        clock.shift_ms += 1000 * seconds
        await finish(site, bot)
    code, ana = await site.race("Ana", chart=PEBBLE)
    clock.shift_ms += 50_000
    await finish(site, ana)
    pace = await site.get(f"/api/rooms/{code}/1/pace", ana.token)
    assert (pace["others"], pace["slower"], pace["par_ms"]) == (5, 5, None)


async def test_a_linked_chart_is_judged_against_its_table_and_set_beside_its_fastest(site, clock):
    maker = await site.post("/api/guests")
    link = (await site.post("/api/links", maker["token"], chart={"source": "text", "text": SMALL.link}))["id"]
    bots = []
    for seconds in (10, 20, 30, 40, 50, 60):
        guest = await site.post("/api/guests")
        code = (await site.post("/api/solo", guest["token"], chart={"source": "link", "id": link}))["code"]
        bots.append(bot := await site.visit(code, like=guest))
        await bot.seated()
        clock.shift_ms += 1000 * seconds
        await finish(site, bot)
    pace = await site.get(f"/api/rooms/{code}/1/pace", bot.token)
    beside = (await site.get(f"/api/rooms/{code}/1/analysis", bot.token))["beside"]
    assert (pace["verdict"], pace["others"], beside["player"]) == ("slow", 5, bots[0].id)
