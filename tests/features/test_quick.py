"""The quick-race queue."""

import asyncio
import signal
from collections import Counter

import pytest

from stonefall.features.charts.service import Charts
from stonefall.features.moderation.service import Moderation
from stonefall.features.players.service import Players
from stonefall.features.quick.match import COMPUTERS_WAIT_MS, GATHER_MS
from stonefall.features.quick.pairing import ALONE_MS, FILL_MS, NEAR_ONLY_MS
from stonefall.features.quick.service import QuickRaces
from stonefall.features.quick.store import PRESENCE_MS
from stonefall.race.picks import fresh_pick, order_of
from stonefall.race.scoring.rating import Change
from stonefall.store import keys
from tests.support.bot import Site
from tests.support.charts import generated
from tests.support.process import server_process
from tests.support.topics import Subscriber
from tests.support.waiting import eventually

STEP_MS = PRESENCE_MS // 3
ORDER = order_of(fresh_pick().billing)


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
    await site.service(Charts).stock.store.add(ORDER, generated("stostone", "easy"))


def in_stock(site):
    return site.service(Charts).stock.store.count(ORDER)


async def count_rooms(redis):
    return len(await redis.keys(keys.room_log("*")))


def code_for(site, guest, **wish):
    """Asks until there is a room, as a program does."""

    async def code():
        return (await ask(site, guest, **wish))["code"]

    return eventually(code)


async def race_computers(site, guest):
    await stock_a_chart(site)
    code = (await ask(site, guest, computers="now"))["code"]
    bot = await arrive(site, guest, code)
    await bot.seated()
    await site.service(QuickRaces).renew_presence()
    return code, bot


async def matched(site, clock, *party):
    """Gives the match's code. Nobody has come for a seat."""
    store = site.service(QuickRaces).store
    await asyncio.gather(*(ask(site, guest) for guest in party))
    clock.shift_ms += FILL_MS
    return (await eventually(lambda: store.invitation(party[0]["id"]))).code


async def take_seat(site, guest):
    return await arrive(site, guest, await code_for(site, guest))


async def is_unseated(bot):
    await bot.until(lambda: bot.id not in bot.people)


async def all_matches_end(site):
    async def have_ended():
        return not await site.service(QuickRaces).store.matches()

    await eventually(have_ended)


async def test_two_strangers_meet_through_two_processes_and_nobody_presses_start(site, serve):
    other, (ana, ben) = await serve(), await guests(site, 2)
    await stock_a_chart(site)
    assert (await ask(site, ana))["code"] is None
    code = await code_for(other, ben)
    second = await arrive(other, ben, code)
    assert await attend(other, ben, code) == "gathering"
    assert (await ask(site, ana))["code"] == code
    first = await arrive(site, ana, code)
    await asyncio.gather(first.seated(), second.seated())
    assert await attend(site, ana, code) == "started"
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
    code = await code_for(site, peer)
    assert (await ask(site, strong))["code"] == code
    assert (await ask(site, weak))["waiting"] == 0
    for _ in range(NEAR_ONLY_MS // STEP_MS):
        await ask(site, late)
        await wait_on(site, clock, weak, STEP_MS)
    assert await code_for(site, weak) == await code_for(site, late) != code


async def test_nobody_is_matched_with_a_closed_tab_or_with_themselves(site, clock):
    left, lapsed, ana = await guests(site, 3)
    await ask(site, left)
    await site.post("/api/queue/leave", left["token"])
    assert (await ask(site, lapsed))["code"] is None
    clock.shift_ms += PRESENCE_MS + 1
    tabs = [*await asyncio.gather(ask(site, ana), ask(site, ana)), await ask(site, ana)]
    assert {(tab["code"], tab["waiting"]) for tab in tabs} == {(None, 0)}


@pytest.mark.parametrize(
    ("size", "tabs", "stocked"), [(12, 2, 12), pytest.param(100, 1, 0, marks=pytest.mark.slow)]
)
async def test_a_crowd_at_one_address_wastes_no_room_or_chart_and_is_never_refused(
    serve, redis, monkeypatch, size, tabs, stocked
):
    sites, made = [await serve(), await serve()], []

    async def make(order, _):
        made.append(order)
        return generated("stostone", "easy")

    async def race(guest, through):
        code = await code_for(through, guest)
        await (await arrive(through, guest, code)).seated()
        return guest["id"], code

    monkeypatch.setattr("stonefall.features.charts.stock._make", make)
    for _ in range(stocked):
        await stock_a_chart(sites[0])
    crowd = await guests(sites[0], size)
    racing = (race(guest, sites[(n + tab) % 2]) for n, guest in enumerate(crowd) for tab in range(tabs))
    seats = set(await asyncio.gather(*racing))
    rooms = Counter(code for _, code in seats)
    assert len(seats) == size
    assert await count_rooms(redis) == len(rooms) == len(made) + stocked - await in_stock(sites[0])
    assert len(rooms) <= size // 3
    await all_matches_end(sites[0])


async def test_a_subscriber_keeps_a_place_without_asking_and_is_sent_to_the_room(site, serve, clock):
    other, (ana, ben) = await serve(), await guests(site, 2)
    await ask(site, ana, computers="never")
    listening = await Subscriber.connect(site, ana["token"], "queue")
    for _ in range(2 * PRESENCE_MS // STEP_MS):
        clock.shift_ms += STEP_MS
        await site.service(QuickRaces).renew_presence()
    code = await code_for(other, ben)
    assert (await listening.next("go"))["code"] == code


async def test_whoever_is_stood_up_loses_the_seat_and_goes_back_to_the_queue(site, clock):
    ana, gone = await guests(site, 2)
    await stock_a_chart(site)
    code = await matched(site, clock, ana, gone)
    bot = await take_seat(site, ana)
    assert await attend(site, ana, code) == "gathering"
    clock.shift_ms += GATHER_MS
    await is_unseated(bot)
    assert await attend(site, ana, code) == "off"
    assert (await ask(site, ana))["computers_in_ms"] > 0
    assert await code_for(site, gone) != code
    assert await in_stock(site) == 1


async def test_a_match_that_nobody_comes_for_makes_no_room(site, clock, redis):
    await matched(site, clock, *await guests(site, 2))
    clock.shift_ms += GATHER_MS
    await all_matches_end(site)
    assert await count_rooms(redis) == 0


async def test_computers_wait_for_a_slow_arrival_but_not_for_ever(site, clock):
    slow, gone = await guests(site, 2)
    await stock_a_chart(site)
    codes = [(await ask(site, guest, computers="now"))["code"] for guest in (slow, gone)]
    clock.shift_ms += 2 * GATHER_MS
    await (await arrive(site, slow, codes[0])).seated()
    clock.shift_ms += COMPUTERS_WAIT_MS
    await all_matches_end(site)
    assert await attend(site, gone, codes[1]) == "off"


async def test_two_of_three_start_without_the_one_who_never_connects(site, clock):
    *comers, gone = await guests(site, 3)
    await stock_a_chart(site)
    code = await matched(site, clock, *comers, gone)
    await ask(site, gone)
    present = [await take_seat(site, guest) for guest in comers]
    assert await attend(site, comers[0], code) == "gathering"
    clock.shift_ms += GATHER_MS
    await present[0].seated()
    assert set(present[0].racers) == {guest["id"] for guest in comers}
    assert await attend(site, gone, code) == "off"


@pytest.mark.parametrize("how", ["leaves", "is banned", "is deleted"])
async def test_nobody_waits_for_a_rival_who_has_gone_since_the_match(site, clock, monkeypatch, how):
    monkeypatch.setattr("stonefall.features.quick.match.GATHER_MS", 10**9)
    *comers, gone = await guests(site, 3)
    await site.post("/api/me", gone["token"], name="Gone")
    await stock_a_chart(site)
    await matched(site, clock, *comers, gone)
    present = [await take_seat(site, guest) for guest in comers]
    if how == "is banned":
        await ask(site, gone)
        await site.service(Moderation).impose(gone["id"], "ban", None)
    else:
        await site.post("/api/queue/leave" if how == "leaves" else "/api/me/delete", gone["token"])
    await present[0].seated()
    assert set(present[0].racers) == {guest["id"] for guest in comers}


async def test_another_tab_that_leaves_the_queue_takes_no_seat_away(site, clock):
    ana, ben = await guests(site, 2)
    await stock_a_chart(site)
    await matched(site, clock, ana, ben)
    first = await take_seat(site, ana)
    await site.post("/api/queue/leave", ana["token"])
    await take_seat(site, ben)
    await first.seated()


async def test_a_chart_whose_racers_went_while_it_was_made_goes_into_the_stock(site, clock, monkeypatch):
    making, ready = asyncio.Event(), asyncio.Event()

    async def make(*_):
        making.set()
        await ready.wait()
        return generated("stostone", "easy")

    monkeypatch.setattr("stonefall.features.charts.stock._make", make)
    ana, ben = await guests(site, 2)
    await matched(site, clock, ana, ben)
    stays, goes = await take_seat(site, ana), await take_seat(site, ben)
    await eventually(making.is_set)
    await goes.socket.close()
    await stays.until(lambda: not stays.people[goes.id]["online"])
    clock.shift_ms += GATHER_MS
    ready.set()
    await is_unseated(stays)
    assert await in_stock(site) == 1


@pytest.mark.parametrize("step", ["claim", "chart", "start", "call off"])
async def test_another_process_finishes_what_a_dead_one_began(serve, clock, redis, monkeypatch, step):
    dying, has_died = await serve(), asyncio.Event()
    store, stock = dying.service(QuickRaces).store, dying.service(Charts).stock
    owner, name = {"claim": (store, "claim"), "chart": (stock, "take")}.get(step, (store, "change"))
    write = getattr(owner, name)

    async def die(*arguments):
        """After the claim or the mark of a call-off; before the chart, or before a start is noted."""
        if step in ("claim", "call off"):
            await write(*arguments)
        has_died.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(owner, name, die)
    party = await guests(dying, 2)
    await stock_a_chart(dying)
    code = await matched(dying, clock, *party)
    site = await serve()
    bots = [await take_seat(site, guest) for guest in party[: 1 if step == "call off" else 2]]
    clock.shift_ms += GATHER_MS if step == "call off" else 0
    await dying.registry.send_heartbeat()
    await eventually(has_died.is_set)
    await dying.engine.background.stop()
    clock.shift_ms += GATHER_MS
    site.service(QuickRaces).matchmaker.wake()
    await all_matches_end(site)
    await (is_unseated(bots[0]) if step == "call off" else bots[0].seated())
    assert await attend(site, party[0], code) == ("off" if step == "call off" else "started")
    assert (await count_rooms(redis), await in_stock(site)) == (1, step == "call off")


@pytest.mark.slow
async def test_a_match_outlives_the_kill_of_its_process(serve, redis_url, http):
    async with server_process("--redis-url", redis_url) as process:
        doomed = Site(process.url, http)
        party = await guests(doomed, 2)
        await ask(doomed, party[0])
        await code_for(doomed, party[1])
        await process.stop(signal.SIGKILL)
    site = await serve()
    await stock_a_chart(site)
    for bot in [await take_seat(site, guest) for guest in party]:
        await bot.seated()


@pytest.mark.slow
async def test_a_newcomer_meets_someone_who_races_computers_for_the_next_round(site, clock):
    ana, ben = await guests(site, 2)
    code, racing = await race_computers(site, ana)
    assert (await ask(site, ben))["racing_computers"] == 1
    assert (await site.post(f"/api/queue/rooms/{code}", ana["token"]))["waiting"] == 1
    bens_code, also_racing = await race_computers(site, ben)
    await racing.act("give_up")
    await racing.until(lambda: racing.phase == "finished")
    await site.service(QuickRaces).renew_presence()
    assert (await ask(site, ana, again=True))["computers_in_ms"] > ALONE_MS
    await also_racing.act("give_up")
    await also_racing.until(lambda: also_racing.phase == "finished")
    together = await code_for(site, ben, again=True)
    assert together not in (code, bens_code)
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
    code = await code_for(site, ben)
    assert await attend(site, outsider, code) == "watching"
    bot = await site.join(code, "Outsider", like=outsider)
    assert (bot.people[bot.id]["racing"], await attend(site, outsider, code)) == (False, "watching")
