"""The quick-race queue."""

import asyncio
from collections import Counter, defaultdict

import pytest

from stonefall.features.charts.service import Charts
from stonefall.features.players.service import Players
from stonefall.features.quick.pairing import ALONE_MS, NEAR_ONLY_MS
from stonefall.features.quick.service import GATHER_MS, QuickRaces
from stonefall.features.quick.store import WAITING_LIFE_MS
from stonefall.race.picks import fresh_pick, order_of
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import Change
from tests.support.charts import generated
from tests.support.waiting import eventually

STEP_MS = WAITING_LIFE_MS // 3


async def guests(site, count):
    return [await site.post("/api/guests") for _ in range(count)]


def ask(site, guest, **wish):
    return site.post("/api/queue", guest["token"], **wish)


async def attend(site, guest, code):
    return (await site.post(f"/api/queue/rooms/{code}", guest["token"]))["state"]


async def wait_on(site, clock, guest, ms, **wish):
    """Keeps a place while the time passes."""
    for _ in range(ms // STEP_MS):
        clock.shift_ms += STEP_MS
        place = await ask(site, guest, **wish)
    return place


async def arrive(site, guest, code):
    bot = await site.visit(code, like=guest)
    await bot.until(lambda: bot.people.get(bot.id, {}).get("online"))
    return bot


async def stock_a_chart(site):
    await site.service(Charts).stock.store.add(order_of(fresh_pick().billing), generated("stostone", "easy"))


async def race_computers(site, guest):
    await stock_a_chart(site)
    code = (await ask(site, guest, computers="now"))["code"]
    bot = await arrive(site, guest, code)
    assert await attend(site, guest, code) == "started"
    await bot.seated()
    return code, bot


async def pair(site, one, two):
    await ask(site, one)
    code = (await ask(site, two))["code"]
    assert (await ask(site, one))["code"] == code
    return code


async def test_two_strangers_meet_through_two_processes_and_nobody_presses_start(site, serve):
    other, (ana, ben) = await serve(), await guests(site, 2)
    await stock_a_chart(site)
    assert (await ask(site, ana))["code"] is None
    code = (await ask(other, ben))["code"]
    second = await arrive(other, ben, code)
    assert await attend(other, ben, code) == "gathering"
    assert (await ask(site, ana))["code"] == code
    first = await arrive(site, ana, code)
    assert "started" in await asyncio.gather(attend(site, ana, code), attend(other, ben, code))
    await asyncio.gather(first.seated(), second.seated())
    assert first.room["options"]["rated"]
    assert set(first.racers) == {ana["id"], ben["id"]}
    assert (await ask(other, ana))["code"] == code, "a second tab is sent to the same race"
    assert (await site.get("/api/me", ana["token"]))["name"] is None


async def test_after_ten_seconds_alone_come_computers_unless_one_would_rather_wait(site, clock):
    (ana,) = await guests(site, 1)
    assert (await ask(site, ana))["computers_in_ms"] > ALONE_MS - STEP_MS
    assert (await wait_on(site, clock, ana, ALONE_MS // 2))["code"] is None
    patient = await wait_on(site, clock, ana, ALONE_MS, computers="never")
    assert (patient["code"], patient["computers_in_ms"]) == (None, None)
    options = (await site.registry.state_of((await ask(site, ana))["code"])).options
    assert (options.bots, options.rated) == ((1, 2), False)


async def test_near_ratings_come_first_and_far_ones_after_a_short_wait(site, clock):
    strong, weak, peer, late = await guests(site, 4)
    for guest in (strong, peer, late):
        await site.service(Players).store.note_rating_change(guest["id"], "ROOM:1", Change(10, 1))
    await ask(site, strong)
    assert await ask(site, weak) == {
        "code": None,
        "waiting": 1,
        "racing_computers": 0,
        "computers_in_ms": None,
    }
    code = (await ask(site, peer))["code"]
    assert (await ask(site, strong))["code"] == code
    assert (await ask(site, weak))["waiting"] == 0
    for _ in range(NEAR_ONLY_MS // STEP_MS):
        await ask(site, late)
        place = await wait_on(site, clock, weak, STEP_MS)
    assert place["code"] not in (None, code)
    assert (await ask(site, late))["code"] == place["code"]


async def test_nobody_is_matched_with_a_closed_tab_or_with_themselves(site, clock):
    left, lapsed, ana = await guests(site, 3)
    await ask(site, left)
    await site.post("/api/queue/leave", left["token"])
    assert (await ask(site, lapsed))["code"] is None
    clock.shift_ms += WAITING_LIFE_MS + 1
    tabs = [*await asyncio.gather(ask(site, ana), ask(site, ana)), await ask(site, ana)]
    assert {(tab["code"], tab["waiting"]) for tab in tabs} == {(None, 0)}


async def test_a_crowd_with_two_tabs_each_gets_one_room_a_person_and_none_alone(site, serve):
    sites = [await serve(max_new_rooms_per_minute=1000) for _ in range(2)]
    crowd, rooms = await guests(site, 6), defaultdict(set)
    for _ in range(8):
        tabs = [(guest, through) for guest in crowd for through in sites]
        places = await asyncio.gather(*(ask(through, guest, computers="never") for guest, through in tabs))
        for (guest, _), place in zip(tabs, places, strict=True):
            rooms[guest["id"]] |= {place["code"]} - {None}
    assert all(len(codes) <= 1 for codes in rooms.values())
    sizes = Counter(code for codes in rooms.values() for code in codes)
    assert sizes.total() >= len(crowd) - 1
    assert min(sizes.values()) > 1


async def test_whoever_is_stood_up_goes_back_to_the_queue(site, clock):
    ana, gone = await guests(site, 2)
    code = await pair(site, ana, gone)
    await arrive(site, ana, code)
    assert await attend(site, ana, code) == "gathering"
    clock.shift_ms += GATHER_MS
    assert await attend(site, ana, code) == "off"
    assert (await ask(site, ana))["computers_in_ms"] > 0
    assert (await ask(site, gone))["code"] not in (None, code)


async def test_two_of_three_start_without_the_one_who_never_comes(site, clock):
    low, high, gone = await guests(site, 3)
    for guest, mu in ((low, -4), (high, 4)):
        await site.service(Players).store.note_rating_change(guest["id"], "ROOM:1", Change(mu, 1))
        await ask(site, guest)
    await stock_a_chart(site)
    code = (await ask(site, gone))["code"]
    present = [await arrive(site, guest, (await ask(site, guest))["code"]) for guest in (low, high)]
    assert await attend(site, low, code) == "gathering"
    clock.shift_ms += GATHER_MS
    assert await attend(site, low, code) == "started"
    await present[0].seated()
    assert set(present[0].racers) == {low["id"], high["id"]}
    assert await attend(site, gone, code) == "off"


async def test_a_match_that_a_dying_process_left_half_made_strands_nobody(site, serve, clock, monkeypatch):
    dying, (ana, ben) = await serve(), sorted(await guests(site, 2), key=lambda guest: guest["id"])
    store = dying.service(QuickRaces).store
    swap = store.swap

    async def die_at_the_second_claim(old, new):
        if new.match and new.player == ben["id"]:
            raise Refusal("unavailable", "The process has gone.")
        return await swap(old, new)

    monkeypatch.setattr(store, "swap", die_at_the_second_claim)
    await ask(site, ana)
    assert (await dying.call("POST", "/api/queue", ben["token"], json={}))[0] == 503
    half = (await ask(site, ana))["code"]
    await arrive(site, ana, half)
    assert (await wait_on(site, clock, ben, GATHER_MS, computers="never"))["code"] is None
    assert await attend(site, ana, half) == "off"
    whole = (await ask(site, ana))["code"]
    assert whole not in (None, half)
    assert (await ask(site, ben))["code"] == whole


@pytest.mark.slow
async def test_a_newcomer_meets_someone_who_races_computers_for_the_next_round(site, clock):
    ana, ben = await guests(site, 2)
    code, racing = await race_computers(site, ana)
    assert (await ask(site, ben))["racing_computers"] == 1
    assert (await site.post(f"/api/queue/rooms/{code}", ana["token"]))["waiting"] == 1
    bens_code, also_racing = await race_computers(site, ben)
    await racing.act("give_up")
    await racing.until(lambda: racing.phase == "finished")
    assert (await ask(site, ana, again=True))["computers_in_ms"] > ALONE_MS
    await also_racing.act("give_up")
    await also_racing.until(lambda: also_racing.phase == "finished")
    together = (await ask(site, ben, again=True))["code"]
    assert together not in (None, code, bens_code)
    assert (await ask(site, ana, again=True))["code"] == together


@pytest.mark.slow
async def test_race_again_goes_straight_on_against_computers_of_ones_own_pace(site):
    (ana,) = await guests(site, 1)
    code, racing = await race_computers(site, ana)
    await racing.stroke(list(enumerate(generated("stostone", "easy").answer)))

    async def recorded():
        return (await site.get("/api/me", ana["token"]))["games"]

    await eventually(recorded)
    following = (await ask(site, ana, again=True))["code"]
    assert following not in (None, code)
    assert (await site.registry.state_of(following)).options.bots == (4, 5)


async def test_erasure_takes_a_player_out_of_the_queue(site, redis):
    (ana,) = await guests(site, 1)
    await ask(site, ana)
    assert await redis.keys("sf:quick:*")
    await site.post("/api/me/delete", ana["token"])
    assert not await redis.keys("sf:quick:*")


async def test_a_wish_that_makes_no_sense_is_refused(site):
    (ana,) = await guests(site, 1)
    status, body = await site.call("POST", "/api/queue", ana["token"], json={"computers": "maybe"})
    assert status == 400
    assert "computers" in body["message"]


async def test_an_outsider_who_opens_a_matchs_link_before_its_start_only_watches(site):
    ana, ben, outsider = await guests(site, 3)
    await ask(site, ana)
    code = (await ask(site, ben))["code"]
    assert await attend(site, outsider, code) == "watching"
    bot = await site.join(code, "Outsider", like=outsider)
    assert (bot.people[bot.id]["racing"], await attend(site, outsider, code)) == (False, "watching")
