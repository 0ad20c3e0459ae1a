"""Who gets a round's heat map, and whose boards it counts."""

import asyncio
import json

import pytest

from stonefall.features.analysis.service import Analyses
from stonefall.live.afterwards.reviewing import HEAT, heat_json
from stonefall.race.picks import fixed_pick
from stonefall.race.record.sealed import SealedRound, SealedRun
from stonefall.race.state.results import Outcome, Result
from stonefall.store.codec import pack_compactly
from tests.support.charts import SMALL, built_in
from tests.support.days import finish, pin, play
from tests.support.scripts import PEBBLE, planted_race


async def test_it_is_made_once_and_has_the_planted_stall_and_wrong_mark_but_no_name(site, clock):
    race, lane, jobs = await planted_race(site, clock), site.service(Analyses).reviewers, []

    async def counting(job, *arguments, run=lane.run):
        jobs.append(job)
        return await run(job, *arguments)

    lane.run = counting
    path = f"/api/rooms/{race.code}/1/heat"
    first, *others = await asyncio.gather(*(site.get(path) for _ in range(4)))
    assert (others, len(jobs)) == ([first] * 3, 1)
    heat = first["heat"]
    assert (heat["counted"], heat["boards"], heat["hottest"][0]["stalled"]) == ("people", 2, 2)
    assert heat["hottest"][0]["marks"] == list(race.stalled_on)
    assert [cell for cell, count in enumerate(heat["mistakes"]) if count] == [race.wrong_mark[0]]
    assert [who for who in ("Ana", "Ben", race.ana.id, race.ben.id) if who in json.dumps(first)] == []

    await site.post("/api/me/delete", race.ana.token)
    assert await site.get(path) == first


async def test_it_opens_with_the_replay_and_no_sooner(site, clock):
    code, ana, ben = await site.race("Ana", "Ben", visibility="delayed", delay_s=30)

    async def opens_to():
        calls = (site.call("GET", f"/api/rooms/{code}/1/heat", t) for t in (ana.token, ben.token, None))
        return [status for status, _ in await asyncio.gather(*calls)]

    await ana.stroke(SMALL.changes)
    assert await opens_to() == [409, 409, 409]
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    assert await opens_to() == [200, 200, 409]
    clock.shift_ms += 31_000
    assert await opens_to() == [200, 200, 200]


async def test_that_of_a_daily_is_only_for_those_who_have_solved_it(site, clock):
    await pin(site, (await site.get("/api/daily"))["date"])
    ana, ben = await play(site, clock, "Ana", 10), await play(site, clock, "Ben", 20)
    path = f"/api/rooms/{(await site.get('/api/daily', ana['token']))['attempt']}/1/heat"
    tokens = (ben["token"], (await site.post("/api/guests"))["token"], None)
    assert [(await site.call("GET", path, token))[0] for token in tokens] == [200, 409, 409]


async def test_whoever_reads_it_has_seen_the_chart(site):
    code, ana = await site.race("Ana", chart=PEBBLE)
    await finish(site, ana)
    guest = await site.post("/api/guests")
    attempt = (await site.post("/api/solo", guest["token"], chart=PEBBLE))["code"]
    await (await site.visit(attempt, like=guest)).seated()
    await site.get(f"/api/rooms/{code}/1/heat", guest["token"])
    assert (await site.registry.state_of(attempt)).solo.why_practice == "shown"


@pytest.mark.parametrize(("reason", "counted"), [(None, ("people", 1)), ("absent", ("computers", 2))])
def test_computers_are_counted_only_if_no_person_raced(reason, counted):
    chart = built_in("stostone")[1]
    computers = (Result(f"bot-{level}", "", 1, None, "timed-out", bot=True) for level in (1, 2))
    results = (Result("ana", "", 1, None, "gave-up", reason), *computers)
    outcome = Outcome(1, None, 0, results, fixed_pick("fresh", chart).billing, rated=False)
    record = pack_compactly(SealedRound(outcome, 9000, (SealedRun("", (), ()),) * 3), {})
    heat = HEAT.validate_json(heat_json(record, chart, may_search=True))
    assert (heat.counted, heat.boards) == (heat.counted, heat.hottest[0].stalled) == counted


async def test_a_shared_board_counts_once(site):
    code, *racers = await site.race("Ana", "Ben", "Cy", "Dee", teams="shared")
    await racers[0].stroke(SMALL.changes)
    await racers[0].send("end", round=1)
    await racers[0].until(lambda: racers[0].phase == "finished")
    heat = (await site.get(f"/api/rooms/{code}/1/heat"))["heat"]
    assert (heat["counted"], heat["boards"]) == ("teams", 2)
