"""Every table under one set of rules: ties, bans, disqualifications, removed times and deletion."""

from datetime import date
from random import Random

import msgpack
import pytest

from stonefall.features.admin.service import Console
from stonefall.features.leagues.service import Leagues
from stonefall.features.players.sanctions import Sanction
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.race.scoring.rating import Change
from stonefall.race.state.origin import Origin
from tests.support import days
from tests.support.club import UNCHANGED, Club
from tests.support.console import operator_of
from tests.support.holds import decide, review
from tests.support.waiting import eventually

MONDAY = Origin("daily", "2040-03-05")
HOUR_MS = 3_600_000


@pytest.fixture
async def maria(serve, clock):
    """At another process than `site`."""
    clock.set("2040-03-05T12:00")
    return await operator_of(await serve())


@pytest.fixture
async def club(site, maria, clock):
    return await Club().play(site, clock)


async def test_a_ban_hides_the_name_and_a_disqualification_takes_the_player_out_until_lifted(
    site, maria, club
):
    troll = f"/people/{club.troll['id']}"
    ghost = await days.ghost_of_daily(site, club.troll, "?date=2040-03-05")
    run = f"/api/rooms/{club.runs['link', club.troll['id']].room['code']}/1/replay"

    async def named():
        replay, raced = await site.get(run, club.ana["token"]), await site.get(f"/api/ghosts/{ghost['id']}")
        return {replay["results"][0]["name"], replay["replay"]["runs"][0]["result"]["name"], raced["name"]}

    await club.shows(["Troll", "Ana"])
    await maria.post(f"{troll}/impose", kind="ban")
    await club.shows(["Anonymous", "Ana"])
    assert (await club.points(), await named()) == ([2, 1], {"Anonymous"})
    assert (await maria.get("/calendar/daily/2040-03-05/results"))["rows"][0]["name"] == "Troll"
    assert (await maria.get("/log"))["page"]["lines"][0]["player_name"] == "Troll"
    await maria.post(f"{troll}/lift", kind="ban")
    assert await named() == {"Troll"}

    assert (await maria.call("POST", f"{troll}/impose", kind="disqualification", hours=1))[0] == 400
    for _ in range(2):
        await maria.post(f"{troll}/impose", kind="disqualification")
    await club.shows(["Ana"], disqualified=1)
    assert await club.points() == [1]
    own = await site.get("/api/daily/leaderboard?date=2040-03-05", club.troll["token"])
    assert (own["you"], own["solvers"], sum(own["histogram"]), own["left_out"]["you"]) == (None, 2, 2, True)
    assert (await site.get("/api/links", club.cy["token"]))["links"][0]["solvers"] == 1
    ana = club.runs["link", club.ana["id"]]
    assert (await site.get(f"/api/rooms/{ana.room['code']}/1/analysis", ana.token))["beside"] is None
    assert (await site.get("/api/league?track=variety"))["left_out"] == UNCHANGED

    await maria.post(f"{troll}/lift", kind="disqualification")
    await club.shows(["Troll", "Ana"])
    assert (await maria.call("POST", f"{troll}/lift", kind="disqualification"))[0] == 404
    assert (await maria.logged())[-2:] == ["Disqualified for good", "Lifted a disqualification"]


async def test_tables_say_that_a_counted_time_was_taken_out_until_it_is_back_or_its_player_is_gone(
    site, club, redis
):
    untouched = ["link", "ratings", "friends"]
    touched = (await club.tables()).keys() - {*untouched, "group's week"}
    run, console = club.runs["ghost", club.troll["id"]], site.service(Console)
    for _ in range(2):
        await decide(site, run, "rejected")
        await club.shows(["Ana"], touched, removed=1)
    await club.shows(["Ana", "Troll"], ["group's week"], removed=1)
    await club.shows(["Troll", "Ana"], untouched)
    await decide(site, run, "accepted")
    await club.shows(["Troll", "Ana"])

    await console.calendar.remove_result("Maria", "daily", date(2040, 3, 5), run.id)
    await console.remove_challenge_time("Maria", club.link, run.id)
    await club.shows(["Ana"], {*touched, "link"}, removed=1)
    await site.post("/api/me/delete", run.token)
    await club.shows(["Ana"])
    assert await redis.keys("*:removed") == []


async def test_rejecting_a_time_that_never_counted_leaves_no_note(serve, clock):
    clock.set("2040-03-05T12:00")
    site = await serve(hold_fast_solves=True)
    await days.pin(site, "2040-03-05")
    bot = await days.begin(site, await site.post("/api/guests"), "Script")
    await days.finish(site, bot)
    assert await review(site, bot) == "held"
    await decide(site, bot, "rejected")
    for path in ("daily/leaderboard", "league"):
        assert (await site.get(f"/api/{path}"))["left_out"] == UNCHANGED


@pytest.mark.parametrize("seed", range(4))
async def test_a_stored_table_reads_like_a_sorted_list_of_those_who_count(site, maria, seed):
    rng, ranking = Random(seed), site.service(Ranking)
    times = {f"p{number}": 1000 * rng.randint(1, 12) for number in range(40)}
    for player, time_ms in times.items():
        await ranking.times(MONDAY).put(player, Score(time_ms, "AAAAAA"))
    out = rng.sample(sorted(times), (0, 3, 15, 39)[seed])
    for player in (*out, "absent"):
        await site.service(Players).sanctions.put(Sanction(player, "disqualification", 0, None))
    left = sorted((time_ms, player) for player, time_ms in times.items() if player not in out)
    ranks = {player: 1 + sum(other < time_ms for other, _ in left) for time_ms, player in left}

    field = await ranking.field(ranking.times(MONDAY))
    for first in range(len(left) + 2):
        last = first + rng.randrange(5)
        assert [*await field.between(first, last)] == [player for _, player in left[first : last + 1]]
    for viewer in times:
        board = await ranking.leaderboard(MONDAY, viewer)
        assert [(row.player, row.rank) for row in board.top] == [*ranks.items()][:20]
        assert (board.you and board.you.rank) == ranks.get(viewer)
        assert (board.solvers, sum(board.histogram)) == (len(left), len(left))
        assert (board.left_out.disqualified, board.left_out.you) == (len(out), viewer in out)
    rows = (await maria.get("/calendar/daily/2040-03-05/results"))["rows"]
    assert [(row["player"], row["rank"]) for row in rows] == [*ranks.items()]


async def test_ratings_that_are_shown_alike_are_placed_by_their_exact_values(site, redis):
    # The server's own fill must be over, or it would mark ours as done.
    await eventually(lambda: redis.sismember("sf:swept", "leagues and exact ratings"))
    store = site.service(Players).store
    guests = [await site.post("/api/guests") for _ in range(3)]
    for guest, gains in zip(guests, ([0.998] * 5, [0.999] * 5, [0.999] * 5), strict=True):
        for race, gain in enumerate(gains):
            await store.note_rating_change(guest["id"], f"AAAAAA:{race}", Change(gain, 1, was_test=True))
    await redis.delete("sf:swept")
    await site.service(Leagues).fill()
    top = (await site.get("/api/ratings"))["top"]
    assert [(row["rank"], row["rating"], row["races"]) for row in top] == [
        (1, 1700, 5),
        (1, 1700, 5),
        (3, 1700, 5),
    ]
    assert top[2]["player"] == guests[0]["id"]


@pytest.mark.parametrize("then", ["lift", "impose"])
async def test_a_ban_of_format_2_is_also_a_disqualification_for_its_term(site, maria, clock, redis, then):
    await days.pin(site, "2040-03-05")
    cheat = (await days.play(site, clock, "Cheat", 10))["id"]
    now = site.store.clock.now()
    ban = {"player": cheat, "kind": "ban", "at": now, "until": now + HOUR_MS, "reason": "", "name": None}
    await redis.hset("sf:sanctions", mapping={f"{cheat}:ban": msgpack.packb((2, ban)), "version": "old"})

    async def solvers():
        return (await site.get("/api/daily/leaderboard"))["solvers"]

    (file,) = (await maria.get("/people"))["people"]
    assert ([each["kind"] for each in file["sanctions"]], await solvers()) == (["ban", "disqualification"], 0)
    await maria.post(f"/people/{cheat}/{then}", kind="ban")
    assert await solvers() == 0
    clock.shift_ms += 2 * HOUR_MS
    assert await solvers() == 1


async def test_deleting_a_profile_sheds_no_disqualification(site, maria, clock):
    await days.pin(site, "2040-03-05")
    cheat = await days.play(site, clock, "Cheat", 10)
    await maria.post(f"/people/{cheat['id']}/impose", kind="disqualification")
    await maria.post(f"/people/{cheat['id']}/impose", kind="mute", reason="Rude.")
    heir = (await site.post("/api/me/delete", cheat["token"]))["id"]
    files = (await maria.get("/people"))["people"]
    assert {file["player"]: [each["kind"] for each in file["sanctions"]] for file in files} == {
        heir: ["mute", "disqualification"],
        cheat["id"]: ["disqualification"],
    }
    assert (await site.get("/api/daily/leaderboard"))["left_out"] == UNCHANGED
