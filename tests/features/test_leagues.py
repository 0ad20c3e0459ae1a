"""The weekly league and the table of ratings."""

import asyncio
from datetime import date

import pytest

from stonefall.features.daily.service import Daily
from stonefall.features.leagues.service import Leagues
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from tests.support.bot import start
from tests.support.days import begin, finish, pin_days, play
from tests.support.holds import RATED, decide, paste, rated_race, review
from tests.support.ratings import give_past
from tests.support.waiting import eventually

MONDAY = date(2040, 3, 5)
RATINGS = "sf:ratings:established"


async def league(site, query=""):
    return [(row["name"], row["days"]) for row in (await site.get(f"/api/league{query}"))["top"]]


async def ratings(site):
    return [(row["name"], row["rating"], row["races"]) for row in (await site.get("/api/ratings"))["top"]]


async def one_race_short(site, *names):
    """Experienced players, whom one more race will list."""
    guests = [await site.post("/api/guests") for _ in names]
    for guest in guests:
        await give_past(site, guest, tests=4)
    return list(zip(names, guests, strict=True))


@pytest.fixture
async def week(site, clock):
    """Ana solves two days slowly. Ben and Cy solve one, and Cy is faster."""
    await pin_days(site, "2040-03-05", "2040-03-11", "2040-03-12")
    clock.set("2040-03-05T12:00")
    ana, ben = await play(site, clock, "Ana", 500), await play(site, clock, "Ben", 60)
    clock.set("2040-03-11T12:00")
    await play(site, clock, "Ana", 500, ana)
    return ana, ben, await play(site, clock, "Cy", 30)


async def test_more_days_come_first_then_less_time_and_monday_keeps_the_winner(site, clock, week):
    assert await league(site) == [("Ana", 2), ("Cy", 1), ("Ben", 1)]
    assert await league(site, "?track=variety") == []
    own = (await site.get("/api/league", week[1]["token"]))["you"]
    assert (own["rank"], 60_000 <= own["time_ms"] < 120_000) == (3, True)

    clock.set("2040-03-12T00:01")
    monday = await site.get("/api/league")
    (last,) = monday["earlier"]
    assert (monday["top"], last["monday"], [row["name"] for row in last["winners"]]) == (
        [],
        "2040-03-05",
        ["Ana"],
    )
    assert await league(site, "?date=2040-03-07") == [("Ana", 2), ("Cy", 1), ("Ben", 1)]


async def test_a_solve_that_ends_after_sunday_counts_for_the_week_in_which_it_began(site, clock, week):
    clock.set("2040-03-11T23:59")
    bot = await begin(site, week[1], "Ben")
    clock.set("2040-03-12T00:02")
    await finish(site, bot)
    assert (await league(site), (await league(site, "?date=2040-03-11"))[0]) == ([], ("Ben", 2))


async def test_the_league_follows_a_verdict_a_removed_result_and_a_deletion(site, week):
    ana, ben, cy = week
    daily = await site.get("/api/daily", cy["token"])
    bot = await site.visit(daily["attempt"], like=cy)
    await decide(site, bot, "rejected")
    assert await league(site) == [("Ana", 2), ("Ben", 1)]
    for _ in range(2):
        await decide(site, bot, "accepted")
    await site.service(Daily).remove_result("daily", MONDAY, ana["id"])
    assert await league(site) == [("Cy", 1), ("Ben", 1), ("Ana", 1)]
    await site.post("/api/me/delete", ben["token"])
    assert await league(site) == [("Cy", 1), ("Ana", 1)]


async def test_the_ratings_follow_a_verdict_and_a_deletion(site, clock):
    ana, ben, cy = await rated_race(site, clock, *await one_race_short(site, "Ana", "Ben", "Cy"))

    async def profiles(*bots):
        return [
            (me["name"], me["rating"], 6) for me in [await site.get("/api/me", bot.token) for bot in bots]
        ]

    assert await ratings(site) == await profiles(ana, ben, cy)
    await decide(site, ana, "rejected")
    assert await ratings(site) == await profiles(ben, cy)
    await site.post("/api/me/delete", ben.token)
    assert await ratings(site) == await profiles(cy)


async def test_seven_new_players_who_give_up_gain_their_owner_next_to_nothing_and_no_listing(site):
    owner = await site.post("/api/guests")
    for _ in range(6):
        code = await site.new_room(**RATED)
        own = await site.join(code, "Owner", like=owner)
        others = [await site.join(code, f"Throwaway {number}") for number in range(7)]
        await start(own, *others)
        for other in others:
            await other.act("give_up")
        await paste(site, own)
        await review(site, own)
    me, table = [await site.get(path, owner["token"]) for path in ("/api/me", "/api/ratings")]
    assert (1500 < me["rating"] <= 1520, me["rated_races"], me["races_until_listed"]) == (True, 6, 5)
    assert (table["players"], table["top"], table["you"], table["races_until_listed"]) == (0, [], None, 5)
    assert (await site.get("/api/ratings"))["races_until_listed"] is None


async def test_two_new_players_are_listed_after_ten_races(site, clock):
    pair = [(name, await site.post("/api/guests")) for name in ("Ana", "Ben")]
    left = []
    for _ in range(10):
        await rated_race(site, clock, *pair)
        left.append((await site.get("/api/ratings", pair[0][1]["token"]))["races_until_listed"])
    assert left == [5, 5, 5, 5, 5, 4, 3, 2, 1, 0]
    (first, high, _), (second, low, _) = await ratings(site)
    assert (first, second, high - 1500) == ("Ana", "Ben", 1500 - low)
    assert 1550 < high <= 1600


async def test_a_rejected_solve_keeps_the_loss_of_its_place(site, clock):
    _, ben = await rated_race(site, clock, *await one_race_short(site, "Ana", "Ben"))
    lost = (await site.get("/api/me", ben.token))["rating"]
    await decide(site, ben, "rejected")
    assert (await site.get("/api/me", ben.token))["rating"] == lost < 1500


async def test_a_rejected_winner_loses_to_all_who_finished_and_an_accepted_one_wins_again(site, clock):
    bots = await rated_race(site, clock, *await one_race_short(site, "Script", "Ben", "Cy"))

    async def rated():
        return [(await site.get("/api/me", bot.token))["rating"] for bot in bots]

    won, _, last = as_raced = await rated()
    for _ in range(2):
        await decide(site, bots[0], "rejected")
        script, ben, cy = await rated()
        assert (script, cy, ben) == (last, last, won)
        assert (await site.get("/api/ratings"))["left_out"]["removed"] == 1
    await decide(site, bots[0], "accepted")
    assert await rated() == as_raced
    assert (await site.get("/api/ratings"))["left_out"]["removed"] == 0


async def test_the_table_of_an_earlier_release_keeps_only_its_established_ratings(site, redis):
    # The server's own first run must not leave its mark in the middle of this one.
    await eventually(lambda: redis.sismember("sf:swept", "leagues and exact ratings"))
    regular, newcomer = [await site.post("/api/guests") for _ in range(2)]
    for guest, solves in ((regular, 5), (newcomer, 4)):
        await give_past(site, guest, solves, tests=None)
        await redis.zadd("sf:ratings", {guest["id"]: -1})
    await redis.delete("sf:swept")
    await redis.sadd("sf:swept", "leagues and ratings")
    await site.service(Leagues).fill()
    assert [row["player"] for row in (await site.get("/api/ratings"))["top"]] == [regular["id"]]
    assert not await redis.exists("sf:ratings")


async def test_results_from_before_the_tables_are_filled_in(site, clock, redis, week):
    await rated_race(site, clock, *await one_race_short(site, "Dee", "Eve"))
    before = await league(site), await ratings(site)
    await redis.delete(RATINGS, "sf:league:daily:2040-03-05", "sf:swept")
    assert (await league(site), await ratings(site)) == ([], [])
    await site.service(Leagues).fill()
    assert (await league(site), await ratings(site)) == before
    assert [len(table) for table in before] == [3, 2]


async def test_a_read_costs_as_much_with_a_thousand_players_as_with_thirty(site, redis, week, monkeypatch):
    pipeline, replies = site.store.pipeline, []
    real_call = pipeline.call

    async def counting(*command):
        reply = await real_call(*command)
        if "sf:league:daily:2040-03-05" in command:
            replies.append(len(reply) if isinstance(reply, list) else 1)
        return reply

    monkeypatch.setattr(pipeline, "call", counting)
    costs = []
    for field in (30, 1000):
        await redis.zadd("sf:league:daily:2040-03-05", {f"p{n}": n - 3 * 10**12 for n in range(field)})
        replies.clear()
        assert (await site.get("/api/league", week[0]["token"]))["you"]["rank"] == field + 1
        costs.append(sum(replies))
    assert costs[0] == costs[1] > 0


async def test_a_slow_writer_leaves_no_stale_score(site):
    ladder, truth, has_read, may_write = (
        site.service(Ranking).ratings,
        [1],
        asyncio.Event(),
        asyncio.Event(),
    )

    async def slowly():
        score = Score(truth[0])
        has_read.set()
        await may_write.wait()
        return score

    async def at_once():
        return Score(truth[0])

    slow = asyncio.create_task(ladder.follow("ana", slowly))
    await has_read.wait()
    truth[0] = 2
    await ladder.follow("ana", at_once)
    may_write.set()
    await slow
    assert (await site.store.pipeline.call("ZSCORE", RATINGS, "ana")) == 2
