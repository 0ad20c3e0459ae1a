"""A contest window, with a clock that the test moves."""

import asyncio

import pytest

from stonefall.features.moderation.service import Moderation
from stonefall.features.tournaments.contests import Contests
from stonefall.features.tournaments.service import Tournaments
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, built_in
from tests.support.sealing import settled
from tests.support.tournament import OWN, Event
from tests.support.waiting import eventually

MINUTE = 60_000
HOUR = 60 * MINUTE


@pytest.fixture
async def contest(site):
    """It opens in an hour, for two days, and gives 30 minutes for charts of 10 and 25 points."""
    opens_at = site.store.clock.now() + HOUR
    window = {"opens_at": opens_at, "closes_at": opens_at + 48 * HOUR, "duration_s": 1800}
    return await Event.create(site, OWN | {"weight": 10}, OWN | {"weight": 25}, window=window)


async def opened(contest, guest, number):
    bot = await contest.site.visit((await contest.do("open", guest, round=number))["code"], like=guest)
    await bot.seated()
    return bot


async def solve(contest, guest, number):
    bot = await opened(contest, guest, number)
    await bot.stroke(SMALL.changes)

    async def is_counted():
        return (await contest.status(guest))["you"]["attempt"]["charts"][number - 1]["state"] == "solved"

    await eventually(is_counted)
    return bot.room["code"]


async def test_points_rank_and_the_time_of_the_last_solve_breaks_ties(contest, clock):
    ann, bob, cy, _ = await contest.enter("Ann", "Bob", "Cy", "Never")
    assert (await contest.refusal("start-clock", ann))["message"] == "This contest has not opened yet."
    for guest, numbers, minutes in ((ann, (1, 2), 9), (bob, (2, 1), 4), (cy, (2,), 1)):
        clock.shift_ms += 2 * HOUR
        assert (await contest.refusal("open", guest, round=1))["message"] == "Start your clock first."
        await contest.do("start-clock", guest)
        for number in numbers:
            clock.shift_ms += minutes * MINUTE
            await solve(contest, guest, number)
    rows = (await contest.page())["standings"]
    assert [(row["name"], row["points"], row["time_ms"] // MINUTE) for row in rows] == [
        ("Bob", 35, 8),
        ("Ann", 35, 18),
        ("Cy", 25, 1),
    ]
    await contest.do("void", round=1)
    assert await contest.table() == [(1, "Cy", 25), (2, "Bob", 25), (3, "Ann", 25)]


async def test_a_clock_starts_once_and_a_chart_waits_while_another_is_solved(serve, contest, clock):
    (ann,), other = await contest.enter("Ann"), contest.through(await serve())
    clock.shift_ms += HOUR
    attempt = (await contest.do("start-clock", ann))["you"]["attempt"]
    made = await asyncio.gather(*(each.do("open", ann, round=1) for each in (contest, other)))
    assert made[0]["code"] == made[1]["code"]
    first = await opened(contest, ann, 1)
    await first.stroke(SMALL.changes[:2])
    await first.socket.close()
    clock.shift_ms += 20 * MINUTE
    assert (await other.do("start-clock", ann))["you"]["attempt"]["ends_at"] == attempt["ends_at"]
    back = await opened(other, ann, 1)
    assert (back.racers[ann["id"]]["decided"], back.room["deadline"]) == (2, attempt["ends_at"])
    clock.shift_ms += 10 * MINUTE
    await back.post(SMALL.changes)
    assert (await back.until(lambda: back.heard("error")))[0]["code"] == "wrong-phase"
    assert (await contest.refusal("open", ann, round=2))["message"] == "Your time is up."


@pytest.mark.parametrize("how", ["remove", "disqualify", "ban", "move", "move-and-die"])
async def test_an_interrupted_contestant_goes_on_with_their_marks(site, contest, clock, monkeypatch, how):
    ann, phone = await contest.enter("Ann", "New phone")
    clock.shift_ms += HOUR
    await contest.do("start-clock", ann)
    before = await opened(contest, ann, 1)
    await before.stroke(SMALL.changes[:3])
    room = f"/api/rooms/{before.room['code']}"
    clock.shift_ms += 5 * MINUTE
    if how == "ban":
        await site.service(Moderation).impose(ann["id"], "ban", 1)
        assert await before.closed() == 4403
        await site.service(Moderation).lift(ann["id"], "ban")
    elif how.startswith("move"):
        await contest.do("start-clock", phone)
        if how == "move-and-die":
            monkeypatch.setattr(Contests, "mend_seats", lambda *_: asyncio.sleep(0))
        await contest.do("move", player=ann["id"], to=phone["id"])
        assert (await site.call("GET", room, ann["token"]))[0] == 409
        ann = phone
    else:
        await contest.do(how, player=ann["id"])
        assert await before.closed() == 4403
        assert (await site.call("GET", room, ann["token"]))[0] == 409
        await contest.do("readmit", player=ann["id"])
    after = await opened(contest, ann, 1)
    assert (after.racers[ann["id"]]["decided"], after.room["deadline"]) == (3, before.room["deadline"])
    await after.stroke(SMALL.changes[3:])

    async def table():
        return await contest.table() == [(1, "Ann", 10)]

    await eventually(table)
    assert (await contest.page())["standings"][0]["time_ms"] // MINUTE == 5
    run = (await site.get(f"{room}/1/replay", ann["token"]))["replay"]["runs"][0]
    assert [len(move["changes"]) for move in run["moves"][:2]] == [3, 13]
    assert (await site.call("GET", f"{room}/1/replay"))[0] == 409


async def test_a_start_a_minute_before_the_close_gets_its_whole_time(site, contest, clock):
    ann, late, too_late = await contest.enter("Ann", "Late", "Too late")
    clock.shift_ms += HOUR
    await contest.do("start-clock", ann)
    replay = f"/api/rooms/{await solve(contest, ann, 1)}/1/replay"
    clock.shift_ms += 48 * HOUR - MINUTE
    await contest.do("start-clock", late)
    clock.shift_ms += 20 * MINUTE
    assert (await contest.refusal("start-clock", too_late))["message"] == "This contest has closed."
    await solve(contest, late, 2)
    assert ((await contest.status())["phase"], (await site.call("GET", replay))[0]) == ("racing", 409)
    clock.shift_ms += 10 * MINUTE
    assert ((await contest.status())["phase"], (await site.call("GET", replay))[0]) == ("finished", 200)
    assert await contest.table() == [(1, "Late", 25), (2, "Ann", 10)]


@pytest.mark.parametrize("log_has_expired", [False, True])
async def test_rooms_stay_closed_to_all_who_could_still_take_part(
    site, contest, clock, redis, log_has_expired
):
    ann, started, entered = await contest.enter("Ann", "Started", "Entered")
    clock.shift_ms += HOUR
    for guest in (ann, started):
        await contest.do("start-clock", guest)
    code = await solve(contest, ann, 1)
    if log_has_expired:
        await settled(site)
        await site.engine.sealing.seal(code)
        await redis.delete(f"sf:{{{code}}}:log")
    records = [f"/api/rooms/{code}/1/{part}" for part in ("replay", "analysis", "chart")]
    for guest in (None, started, entered, await contest.co_host()):
        for path in (*records, f"/api/rooms/{code}", f"/r/{code}"):
            assert (await site.call("GET", path, guest and guest["token"]))[0] == 409, path
        bot = await site.connect(code, like=guest)
        assert (await bot.closed(), bot.heard("update")) == (4404 if log_has_expired else 4423, [])
    for made in ("ghost", "link"):
        assert (await site.call("POST", f"/api/rooms/{code}/1/{made}", ann["token"]))[0] == 409
    assert [row["cells"] for row in (await contest.page(started))["standings"]] == [[], []]

    unfinished = await opened(contest, started, 2)
    await contest.do("hand-in", started)
    await unfinished.until(lambda: unfinished.phase == "finished")
    for path in records:
        assert (await site.call("GET", path, started["token"]))[0] == 409
    assert [row["cells"] for row in (await contest.page(started))["standings"]] == [[], []]

    clock.shift_ms += 49 * HOUR
    for path in records:
        await site.get(path, started["token"])
    assert (await contest.page(started))["standings"][0]["cells"][0]["room"] == code


@pytest.mark.parametrize("solves", [True, False])
async def test_a_contestant_gets_their_own_run_and_nothing_of_an_answer_that_they_did_not_find(
    site, contest, clock, solves
):
    (ann,) = await contest.enter("Ann")
    clock.shift_ms += HOUR
    await contest.do("start-clock", ann)
    bot = await opened(contest, ann, 1)
    await bot.stroke(SMALL.changes if solves else [(cell, 1) for cell in range(16)])
    await contest.do("hand-in", ann)
    await bot.until(lambda: bot.phase == "finished")
    path = f"/api/rooms/{bot.room['code']}/1"

    async def what_she_gets():
        run = await site.get(f"{path}/replay", ann["token"])
        calls = [("GET", "analysis"), ("GET", "chart"), ("POST", "link")]
        statuses = [(await site.call(verb, f"{path}/{part}", ann["token"]))[0] for verb, part in calls]
        pasted, _ = await site.call("POST", "/api/rooms", json={"chart": SMALL.link})
        return run["embargoed"], run["replay"]["runs"][0]["moves"][0]["correct"], statuses, pasted

    assert bool(bot.boards) == solves
    assert await what_she_gets() == (True, 16 if solves else None, [200 if solves else 409, 409, 409], 409)
    assert (await site.call("POST", f"{path}/ghost", ann["token"]))[0] == 409
    assert (await contest.refusal("copy"))["code"] == "wrong-phase"
    await contest.do("finish")
    assert await what_she_gets() == (False, 16 if solves else 8, [200, 200, 200], 200)


async def test_a_contest_cannot_shut_a_built_in_chart_or_an_older_link_nor_tell_what_is_coming(site):
    key, chart = built_in("stostone", 3)
    maker, player = [await site.post("/api/guests") for _ in range(2)]
    link = await site.post("/api/links", maker["token"], chart={"source": "text", "text": SMALL.link})
    window = {"closes_at": site.store.clock.now() + HOUR, "duration_s": 60}
    contest = await Event.create(site, OWN, {"chart": {"source": "collection", "id": key}}, window=window)
    (ann,) = await contest.enter("Ann")
    await contest.do("start-clock", ann)
    await site.new_room(chart=SMALL.link)
    for number in (1, 2):
        await opened(contest, ann, number)
    await site.new_room(chart=write_link(chart))
    for choice in ({"source": "collection", "id": key}, {"source": "link", "id": link["id"]}):
        await (
            await site.visit((await site.post("/api/solo", player["token"], chart=choice))["code"], player)
        ).seated()


async def test_everyone_gets_the_same_fresh_chart_and_a_look_at_it_costs_its_points(site, clock):
    window = {"closes_at": site.store.clock.now() + HOUR, "duration_s": 60}
    contest = await Event.create(site, {"chart": {"source": "fresh", "size": "4x4"}}, window=window)
    guests = await contest.enter("Ann", "Bob")
    await contest.do("enter", name="Organiser")
    await asyncio.gather(*(contest.do("start-clock", guest) for guest in (*guests, contest.host)))
    ann, bob = [await opened(contest, guest, 1) for guest in guests]
    assert ann.drawing == bob.drawing
    chart = await site.service(Tournaments).hosting.preview(contest.code, contest.host["id"], 1)
    assert chart == (await site.registry.state_of(ann.room["code"])).race.chart
    assert (await contest.refusal("open", round=1))["code"] == "not-seated"


async def test_once_someone_has_started_only_the_closing_time_can_change(contest, clock):
    clock.shift_ms += HOUR
    await contest.do("start-clock", *await contest.enter("Ann"))
    programme = await contest.programme()
    window, rounds = programme["window"], [{"id": each["id"]} for each in programme["rounds"]]
    for changes in ({"window": window | {"duration_s": 5}}, {"window": None}, {"rounds": [*rounds, OWN]}):
        assert (await contest.refusal("programme", **changes))["code"] == "wrong-phase"
    later = window | {"closes_at": window["closes_at"] + HOUR}
    assert (await contest.do("programme", window=later))["window"] == later
    clock.shift_ms += 50 * HOUR
    answer = await contest.refusal("programme", window=later | {"closes_at": later["closes_at"] + 9 * HOUR})
    assert answer["message"] == "This contest is over, and its charts are open to everyone."
