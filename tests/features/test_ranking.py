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
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.charts import built_in
from tests.support.console import operator_of
from tests.support.holds import decide, rated_race, review
from tests.support.ratings import give_past

MONDAY = Origin("daily", "2040-03-05")
HOUR_MS = 3_600_000
UNCHANGED = {"disqualified": 0, "removed": 0, "you": False}


@pytest.fixture
async def maria(serve, clock):
    """At another process than `site`."""
    clock.set("2040-03-05T12:00")
    return await operator_of(await serve())


class Club:
    """Troll has beaten Ana at everything, in a week that is over."""

    async def play(self, site, clock):
        self.site, self.troll, self.ana, self.cy = site, *[await site.post("/api/guests") for _ in range(3)]
        troll, ana, cy = self.troll, self.ana, self.cy
        for guest in (troll, ana, cy):
            await give_past(site, guest)
        await rated_race(site, clock, ("Troll", troll), ("Ana", ana), ("Cy", cy))
        self.group = (await site.post("/api/groups", ana["token"], title="Ours"))["id"]
        await site.post(f"/api/groups/{self.group}/join", troll["token"])
        self.link = (
            await site.post("/api/links", cy["token"], chart=write_link(built_in("stostone", 3)[1]))
        )["id"]
        await days.pin(site, "2040-03-05")
        await days.play(site, clock, "Cy", 300, cy)
        self.ghost = (await days.ghost_of_daily(site, cy))["id"]
        self.runs = {}
        for source, key in (("link", self.link), ("ghost", self.ghost)):
            for guest, seconds in ((troll, 10), (ana, 100)):
                made = await site.post("/api/solo", guest["token"], chart={"source": source, "id": key})
                bot = self.runs[source, guest["id"]] = await site.visit(made["code"], like=guest)
                await bot.seated()
                clock.shift_ms += 1000 * seconds
                await days.finish(site, bot)
        clock.set("2040-03-12T01:00")
        return self

    async def tables(self):
        """Each one's names in order, and what it says that an operator did."""

        async def get(path, guest=self.ana):
            return await self.site.get(f"/api/{path}", guest["token"])

        def rows(table, part="top", note="left_out"):
            assert [row.get("rank", at) for at, row in enumerate(table[part], 1)] == [
                *range(1, len(table[part]) + 1)
            ]
            return [row["name"] for row in table[part] if row["name"] != "Cy"], table[note]

        def won(table):
            return table["winners"], table["left_out"]

        group = await get(f"groups/{self.group}?date=2040-03-05")
        friends = await get("me/friends", self.cy)
        return {
            "day": rows(await get("daily/leaderboard?date=2040-03-05")),
            "league": rows(await get("league?date=2040-03-05")),
            "league's winner": rows((await get("league"))["earlier"][0], "winners"),
            "link": rows((await get(f"links/{self.link}"))["table"]),
            "ratings": rows(await get("ratings")),
            "challengers": rows((await get(f"ghosts/{self.ghost}", self.cy))["sent"], "challengers"),
            "group's day": rows(group, "day", "day_left_out"),
            "group's week": rows(group, "week", "week_left_out"),
            "group's fastest": won(group["days"][0]),
            "group's winner": won((await get(f"groups/{self.group}"))["earlier"][0]),
            "friends": (
                [row["name"] for row in sorted(friends["friends"], key=lambda row: row["name"] == "Ana")],
                friends["left_out"],
            ),
        }

    async def shows(self, names, only=None, **left_out):
        tables = await self.tables()
        for title in only or tables:
            shown = names[:1] if title.endswith(("winner", "fastest")) else names
            assert tables[title] == (shown, UNCHANGED | left_out), title

    async def points(self):
        group = await self.site.get(f"/api/groups/{self.group}?date=2040-03-05", self.ana["token"])
        return [row["points"] for row in group["week"]]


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
    await console.remove_link_time("Maria", club.link, run.id)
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
