"""Two players become one, who is never better off for having been two."""

import asyncio
import random
import re

import pytest

from stonefall.features.holds.service import Holds
from stonefall.features.players import merging
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.store import keys, living
from tests.features.test_deleted_players import GENEROUS, until_no_trace, use_every_feature
from tests.support import days, links
from tests.support.bot import start
from tests.support.charts import SMALL, built_in
from tests.support.console import operator_of
from tests.support.holds import decide, paste, rated_race, review
from tests.support.merging import come_back, merge
from tests.support.ratings import give_past
from tests.support.sealing import settled
from tests.support.tournament import OWN, QUICK, Event
from tests.support.traces import Gate, all_that_is_stored, keys_of
from tests.support.waiting import eventually

MAY_NAME_THE_OLD_ID = re.compile(
    r"sf:\{[A-Z0-9]{6}\}:(log|rounds|results|ratings|reviews|examined:\d+)|sf:\{t:\w+\}:state|sf:admin:log"
    r"|sf:(sanctions|held|rejected|report:\w+)|sf:\{p:\w+\}:(earlier-ids|reviews|may-merge)|sf:around:.+"
)
"""What was raced, reviewed or reported under that id, the profile's own list, and signs that soon lapse."""


@pytest.fixture
async def site(serve, clock):
    clock.set("2040-03-05T12:00")
    site = await serve(**GENEROUS, **QUICK)
    await days.pin(site, "2040-03-05")
    return site


async def guests(site, *names):
    made = [await site.post("/api/guests") for _ in names]
    for guest, name in zip(made, names, strict=True):
        await site.post("/api/me", guest["token"], name=name)
    return made


async def me(site, guest):
    return await site.get("/api/me", guest["token"])


async def daily_table(site):
    await settled(site)
    return [
        (row["player"], row["time_ms"] // 10_000) for row in (await site.get("/api/daily/leaderboard"))["top"]
    ]


async def test_every_feature_says_how_it_is_merged(site):
    assert [
        each.name for each in site.service(Players).kept if (each.parts or each.erase) and not each.merge
    ] == []


async def test_a_link_merges_nothing_until_its_device_asks_and_then_once(site, clock):
    old, new, stranger = await guests(site, "Annie", "Ana", "Ben")
    await days.play(site, clock, None, 30, old)
    back = await come_back(site, old, new)
    assert back["earlier"] == {"name": "Annie", "games": 1, "is_sanctioned": False}
    assert (back["id"], back["games"], (await me(site, old))["games"]) == (new["id"], 0, 1)
    for other in (new, old, stranger):
        assert (await site.call("POST", "/api/me/merge", other["token"], json={}))[0] == 404

    for answer in await asyncio.gather(*(site.post("/api/me/merge", back["token"]) for _ in range(2))):
        assert answer["merged"]
    answer = await site.post("/api/me/merge", back["token"])
    assert (answer["name"], answer["games"], answer["streak"]) == ("Ana", 1, 1)
    assert await daily_table(site) == [(new["id"], 3)]
    assert [row["player"] for row in (await site.get("/api/league"))["top"]] == [new["id"]]


async def test_no_way_into_the_old_player_leads_to_the_profile(site):
    old, new, other = await guests(site, "Ana", "Ana", "Eve")
    link = (await site.post("/api/me/recovery", old["token"]))["url"].partition("#")[2]
    second_device = await come_back(site, other, old)
    back = await come_back(site, old, new)
    await site.post("/api/me/merge", back["token"])
    for device in (old, second_device):
        assert (await me(site, device))["id"] not in (old["id"], new["id"])
    for token in (link, old["token"]):
        assert (await site.call("POST", "/api/me/recover", json={"token": token}))[0] == 404


async def test_a_device_that_was_signed_out_since_takes_nothing_along(site):
    owner, new, borrowed = await guests(site, "Ana", "Eve", None)
    borrowed = await come_back(site, borrowed, owner)
    back = await come_back(site, borrowed, new)
    device = (await site.get("/api/me/devices", borrowed["token"]))["this"]
    await site.post(f"/api/me/devices/{device}/sign-out", owner["token"])
    assert (await site.call("POST", "/api/me/merge", back["token"], json={}))[0] == 404
    assert (await me(site, owner))["id"] == owner["id"]


async def test_a_merge_that_fails_half_way_is_tried_again(site, clock, caplog):
    old, new = await guests(site, "Ana", "Ana")
    await days.play(site, clock, None, 30, old)
    faults = [RuntimeError("A feature has a fault")]

    async def failing_once(*_):
        if faults:
            raise faults.pop()

    site.service(Players).kept.insert(0, Kept("faulty", merge=failing_once))
    back = await come_back(site, old, new)
    assert (await site.post("/api/me/merge", back["token"]))["games"] == 0
    assert "could not be merged yet" in caplog.text
    caplog.clear()
    clock.shift_ms += 60_000

    async def has_the_time():
        return await daily_table(site) == [(new["id"], 3)]

    await eventually(has_the_time)


async def test_a_chart_that_the_browser_only_looked_at_counts_as_seen(site):
    code, _ = await site.race("Ben", visibility="after")
    old, new = await guests(site, None, "Ana")
    await site.visit(code, like=old)
    assert (await come_back(site, old, new))["earlier"] is None
    assert (await days.begin(site, new)).room["solo"]["why_practice"] == "seen"


@pytest.mark.parametrize("first", [0, 1])
async def test_the_earlier_attempt_stands_whatever_is_decided_later(site, clock, first):
    old, new = both = await guests(site, "Ana", "Ana")
    await days.play(site, clock, None, 90, both[first])
    second = await days.begin(site, both[1 - first])
    clock.shift_ms += 20_000
    await days.finish(site, second)
    await settled(site)
    await merge(site, old, new)
    for verdict in (None, "rejected", "accepted"):
        if verdict:
            await decide(site, second, verdict)
        profile = await me(site, new)
        assert await daily_table(site) == [(new["id"], 9)]
        assert [ms // 10_000 for ms in profile["records"].values()] == [9]
        assert [bool(game["played"]["time_ms"]) for game in profile["history"]] == [False, True]
    assert (await site.get(f"/api/rooms/{second.room['code']}/1/replay", new["token"]))["practice"]


async def test_an_earlier_attempt_that_is_under_way_goes_on_with_its_board_and_clock(site, clock):
    old, new = await guests(site, "Ana", "Ana")
    begun = await days.begin(site, old)
    await begun.stroke(SMALL.changes[:2])
    clock.shift_ms += 60_000
    await days.play(site, clock, None, 10, new)
    await merge(site, old, new)
    assert await daily_table(site) == []

    resumed = await days.begin(site, new)
    assert resumed.room["code"] == begun.room["code"]
    await resumed.stroke(SMALL.changes[2:])
    await review(site, resumed)
    assert await daily_table(site) == [(new["id"], 7)]


async def test_a_later_attempt_that_is_under_way_becomes_practice(site, clock):
    old, new = await guests(site, "Ana", "Ana")
    await days.play(site, clock, None, 90, old)
    second = await days.begin(site, new)
    await merge(site, old, new)
    await second.until(lambda: second.room["solo"]["why_practice"] == "seen")
    await days.finish(site, second)
    assert await daily_table(site) == [(new["id"], 9)]


@pytest.mark.parametrize(("seen_first", "table"), [(True, 0), (False, 1)])
async def test_a_time_counts_only_if_the_other_id_had_not_seen_the_chart(site, clock, seen_first, table):
    code, _ = await site.race("Ben", visibility="after")
    old, new = await guests(site, None, "Ana")
    steps = [lambda: site.visit(code, like=old), lambda: days.play(site, clock, None, 30, new)]
    for step in steps if seen_first else reversed(steps):
        await step()
        clock.shift_ms += 1000
    await merge(site, old, new)
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == table


async def test_sightings_of_earlier_releases_go_by_the_games_starts(site, clock, redis):
    old, new = await guests(site, "Ana", "Ana")
    for guest, seconds in ((new, 90), (old, 20)):
        await days.play(site, clock, None, seconds, guest)
        for chart, where in (await redis.hgetall(key := keys.player(guest["id"], "seen"))).items():
            await redis.hset(key, chart, where.partition(b"@")[0])
    await merge(site, old, new)
    assert await daily_table(site) == [(new["id"], 9)]


async def test_a_held_solve_stays_held_and_its_verdict_reaches_the_profile(serve, clock):
    site = await serve(hold_fast_solves=True)
    await days.pin(site, (await site.get("/api/daily"))["date"])
    old, new = await guests(site, "Ana", "Ana")
    bot = await days.begin(site, old)
    await paste(site, bot)
    assert await review(site, bot) == "held"
    await merge(site, old, new)
    path = f"/api/rooms/{bot.room['code']}/1/review"
    assert (await site.get(path, new["token"]))["state"] == "held"
    assert (await site.get("/api/daily", new["token"]))["review_state"] == "held"
    assert (await daily_table(site), await site.service(Holds).store.count()) == ([], 1)

    await decide(site, bot, "accepted")
    assert await daily_table(site) == [(new["id"], 0)]
    assert (await site.get("/api/daily", new["token"]))["review_state"] is None


async def test_the_longer_sanction_passes_and_an_old_id_can_still_be_sanctioned(site):
    old, new = await guests(site, "Ana", "Ana")
    operator, sanctions = await operator_of(site), site.service(Players).sanctions
    await operator.post(f"/people/{old['id']}/impose", kind="mute")
    await operator.post(f"/people/{new['id']}/impose", kind="mute", hours=1)
    await operator.post(f"/people/{old['id']}/impose", kind="ban", hours=5)
    await merge(site, old, new)
    await operator.post(f"/people/{old['id']}/impose", kind="disqualification")
    terms = {each.kind: each.until is None for each in await sanctions.of_player(new["id"])}
    assert terms == {"ban": False, "mute": True, "disqualification": True}


async def test_ratings_do_not_add_up_and_the_one_with_more_races_stands(site, clock):
    old, new, rival = await guests(site, "Ana", "Ana", "Ben")
    await give_past(site, rival)
    await rated_race(site, clock, ("Ben", rival), ("Ana", old))
    await rated_race(site, clock, ("Ben", rival), ("Ana", old))
    winner, _ = await rated_race(site, clock, ("Ana", new), ("Ben", rival))
    rating = (await me(site, old))["rating"]
    assert rating < 1500 < (await me(site, new))["rating"]
    await merge(site, old, new)
    await decide(site, winner, "accepted")
    profile = await me(site, new)
    assert (profile["rating"], profile["rated_races"], profile["games"]) == (rating, 2, 3)
    for guest, other, won in ((rival, new, 2), (new, rival, 1)):
        (friend,) = (await site.get("/api/me/friends", guest["token"]))["friends"]
        assert (friend["player"], friend["won"], friend["lost"]) == (other["id"], won, 3 - won)
    await decide(site, winner, "rejected")
    assert (await me(site, new))["rating"] < rating


async def test_a_race_against_oneself_is_one_unrated_loss(site, clock):
    old, new = await guests(site, "Ana", "Ann")
    winner, _ = await rated_race(site, clock, ("Ann", new), ("Ana", old))
    await merge(site, old, new)
    for _ in range(2):
        profile = await me(site, new)
        assert (profile["rating"], [game["played"]["place"] for game in profile["history"]]) == (1500, [2])
        await decide(site, winner, "accepted")
    assert (await site.get("/api/me/friends", new["token"]))["friends"] == []


async def test_a_seat_and_a_room_pass_on_and_old_games_open_as_ones_own(site, clock):
    old, new = await guests(site, "Ana", "Ana")
    endless = await links.begin(site, old, {"source": "fresh", "size": "6x4"})
    await days.finish(site, endless)
    code = await site.new_room(chart=SMALL.link)
    host, ben = await site.join(code, "Ana", like=old), await site.join(code, "Ben")
    await start(host, ben)
    await host.stroke(SMALL.changes[:2])
    await merge(site, old, new)
    await host.closed()
    back = await site.visit(code, like=new)
    await back.seated()
    await back.stroke(SMALL.changes[2:])
    await ben.until(lambda: ben.racers[new["id"]]["status"] == "solved")
    assert (ben.room["host"], old["id"] in ben.racers) == (new["id"], False)
    path = f"/api/rooms/{endless.room['code']}/1"
    (result,) = (await site.get(f"{path}/replay", new["token"]))["results"]
    assert (result["player"], result["name"]) == (new["id"], "Ana")
    assert (await site.get(f"{path}/analysis", new["token"]))["result"]["player"] == new["id"]


async def test_an_entry_and_a_tournament_pass_on_in_the_middle_of_a_round(site):
    event = await Event.create(site, OWN)
    (old, _), (new, new_host) = await event.enter("Ana", "Ben"), await guests(site, "Ana", "Hal")
    await event.next()
    await (await event.seat(old)).stroke(SMALL.changes[:2])
    await merge(site, old, new)
    await merge(site, event.host, new_host)
    await (await event.seat(new)).stroke(SMALL.changes[2:])
    await event.do("end", new_host, round=1)
    await event.ended()
    assert await event.table() == [(1, "Ana", 1), (2, "Ben", 0)]
    assert (await event.page())["standings"][0]["player"] == new["id"]


async def test_two_who_merge_into_each_other_at_once_become_one(site, clock):
    ana, ann = await guests(site, "Ana", "Ana")
    await days.play(site, clock, None, 90, ana)
    await days.play(site, clock, None, 20, ann)
    await asyncio.gather(merge(site, ana, ann), merge(site, ann, ana))
    (one,) = set((await living.present_ids(site.store.pipeline, [ana["id"], ann["id"]])).values())
    assert await daily_table(site) == [(one, 9)]
    assert (await me(site, ana if one == ana["id"] else ann))["games"] == 2


async def test_nothing_stays_behind_and_erasure_covers_both_ids(serve, clock, redis, tmp_path):
    site = await serve(archive_url=str(tmp_path), **GENEROUS)
    old, new = (await use_every_feature(site, clock)).guest, await site.post("/api/guests")
    before = await site.get("/api/me/export", old["token"])
    await merge(site, old, new)
    after = await site.get("/api/me/export", new["token"])
    assert before | {"id": new["id"], "details": None} == after | {"details": None}
    assert after["details"]["earlier ids"] == [old["id"]]
    for part in ("collection", "groups"):
        assert after["details"][part] == before["details"][part]
    assert len(after["details"]["tournaments"]) == len(before["details"]["tournaments"])
    assert {key.split(":")[-1] for key in await keys_of(redis, old["id"])} == {
        "leads-to",
        "merged-into",
        "rooms",
    }
    await settled(site)
    named = [key for key, text in (await all_that_is_stored(site, redis)).items() if old["id"] in text]
    assert [key for key in named if not MAY_NAME_THE_OLD_ID.fullmatch(key)] == []

    await site.post("/api/me/delete", new["token"])
    await redis.delete(keys.player(old["id"], "leads-to"))
    for each in (old, new):
        await until_no_trace(site, redis, each["id"], tmp_path)


async def play_at_random(site, clock, players, rng):
    """Gives, for each chart, the tens of seconds that its first attempt took, if that was finished."""
    charts, firsts = [built_in("stostone", index)[0] for index in range(4)], {}
    turns = [(player, chart) for player in players for chart in charts]
    for player, chart in rng.sample(turns, 2 * len(turns) // 3):
        bot = await links.begin(site, player, {"source": "collection", "id": chart})
        tens = rng.choice([None, 2, 4, 6, 8])
        clock.shift_ms += 10_000 * (tens or 1)
        if tens:
            await days.finish(site, bot)
        firsts.setdefault(f"collection:{chart}", tens)
    await settled(site)
    return firsts


async def assert_only_firsts_stand(site, redis, player, firsts):
    records = (await me(site, player))["records"]
    assert {origin: ms // 10_000 for origin, ms in records.items()} == {o: t for o, t in firsts.items() if t}
    for origin, tens in firsts.items():
        table = await redis.zrange(f"sf:{{{origin}}}:times", 0, -1, withscores=True)
        assert [(who.decode(), ms // 10_000) for who, ms in table] == ([(player["id"], tens)] if tens else [])


def cases(usual, every):
    return [*usual, *(pytest.param(each, marks=pytest.mark.slow) for each in every if each not in usual)]


@pytest.mark.parametrize("seed", cases([0, 1], range(12)))
async def test_only_first_attempts_stand_in_whatever_order_players_are_merged(site, clock, redis, seed):
    rng = random.Random(seed)
    players = await guests(site, "Ana", "Ana", "Ana", "Ana")
    firsts = await play_at_random(site, clock, players, rng)
    rng.shuffle(players)
    pairs = [(old, rng.choice(players[index + 1 :])) for index, old in enumerate(players[:-1])]
    if seed % 2:
        await asyncio.gather(*(merge(site, *pair) for pair in pairs))
    else:
        for pair in rng.sample(pairs, len(pairs)):
            await merge(site, *pair)
    await assert_only_firsts_stand(site, redis, players[-1], firsts)


@pytest.mark.parametrize("commands", cases([48, 132], range(0, 260, 12)))
async def test_a_merge_is_finished_whenever_its_process_dies(site, serve, clock, redis, commands):
    old, new = players = await guests(site, "Ana", "Ana")
    firsts = await play_at_random(site, clock, players, random.Random(3))
    games = sum([(await me(site, each))["games"] for each in players])
    dying = await serve(**GENEROUS)
    gate = Gate(dying, commands, lambda command: old["id"] in str(command) or new["id"] in str(command))
    work = asyncio.ensure_future(merge(dying, old, new))
    await asyncio.wait(
        [work, reached := asyncio.ensure_future(gate.reached.wait())], return_when="FIRST_COMPLETED"
    )
    gate.cut_off()
    reached.cancel()
    await asyncio.gather(work, return_exceptions=True)
    await dying.engine.stop()
    # Its holds and its turn run out.
    await redis.delete(keys.holders(old["id"]), keys.holders(new["id"]), f"sf:merging:{new['id']}")
    clock.shift_ms += 60_000
    if not await redis.exists(keys.player(old["id"], keys.MERGED_INTO)):
        await merge(site, old, new)

    async def is_done():
        return not await redis.exists(merging.TO_MERGE)

    await eventually(is_done)
    await assert_only_firsts_stand(site, redis, new, firsts)
    assert (await me(site, new))["games"] == games
