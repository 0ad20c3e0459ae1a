from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.sanctions import Sanction
from stonefall.features.players.service import Players
from stonefall.features.ranking.standings import Sheet
from stonefall.features.seasons.quarters import season_after, season_of
from stonefall.features.seasons.scoring import UNFINISHED, Results, add_up, is_even
from stonefall.features.seasons.store import SUMS
from stonefall.race.picks import fresh_pick
from stonefall.race.state.results import Outcome, Result
from tests.support.charts import SMALL, built_in
from tests.support.days import pin, pin_days
from tests.support.friends import Friends
from tests.support.holds import decide

MEMBERS = ["ana", "ben", "cy", "dee"]
SHEETS = st.dictionaries(st.sampled_from([*MEMBERS, "guest"]), st.sampled_from([1, 2, 3, UNFINISHED])).map(
    Sheet
)


@pytest.fixture
async def friends(site, clock):
    """A season ends on 1 April 2040, which is a Sunday."""
    clock.set("2040-03-05T12:00")
    return await Friends().gather(site, clock, "Ana", "Ben", "Cy")


@given(st.dates(date(1971, 1, 1), date(2200, 1, 1)))
def test_seasons_are_whole_weeks_that_begin_with_each_quarter(day):
    first = season_of(day)
    assert first <= day < season_after(first) <= first + timedelta(weeks=14)
    assert (first.weekday(), first.month % 3, first.day <= 7) == (0, 1, True)
    assert season_of(season_after(first) - timedelta(1)) == first


@given(st.lists(SHEETS, max_size=8), SHEETS)
def test_one_more_race_never_costs_and_a_day_of_them_earns_one_win_at_most(races, another):
    before, after = (add_up(MEMBERS, Results([day], Sheet({}), []), ()) for day in (races, [*races, another]))
    for old, new in zip(before.lines, after.lines, strict=True):
        assert old.points <= new.points <= len(MEMBERS)
    ana, ben = after.seen_by(0)[1], after.seen_by(1)[0]
    assert (ana.won, ana.drawn, ana.lost) == (ben.lost, ben.drawn, ben.won)


async def test_the_table_adds_up_races_the_weeks_chart_and_both_dailies(site, clock, friends):
    await pin_days(site, "2040-03-05", "2040-03-13")
    await pin(site, "2040-03-05", chart=built_in("sum-star")[1], track="variety")
    assert await friends.table() == [("Ana", 0, 0, 0), ("Ben", 0, 0, 0), ("Cy", 0, 0, 0)]
    await friends.race("Ana", "Ben", quitters=["Cy"])
    assert await friends.table() == [("Ana", 3, 0, 0), ("Ben", 2, 0, 0), ("Cy", 0, 0, 0)]
    await friends.daily("Cy", 10)
    await friends.daily("Ben", 20)
    await friends.daily("Cy", 10, "?track=variety")
    assert await friends.table() == [("Ana", 3, 0, 0), ("Ben", 2, 0, 1), ("Cy", 0, 0, 3)]
    await friends.run("Ana", 50)
    await friends.run("Ben", 20)
    assert await friends.table() == [("Ben", 2, 10, 1), ("Ana", 3, 5, 0), ("Cy", 0, 0, 3)]
    clock.set("2040-03-13T12:00")
    await friends.daily("Ana", 10)
    await friends.race("Cy", "Ana")
    assert await friends.table() == [("Ben", 2, 10, 1), ("Ana", 4, 5, 1), ("Cy", 2, 0, 3)]
    assert await friends.records("Ana") == {"Ben": (1, 0, 1), "Cy": (1, 0, 1)}
    assert await friends.records("Ben") == {"Ana": (1, 0, 1), "Cy": (1, 0, 1)}


async def test_races_cannot_be_farmed(friends):
    await friends.race("Ana")
    await friends.race("Ana", "Ben", chart={"source": "text", "text": SMALL.link})
    assert [row[1] for row in await friends.table()] == [0, 0, 0]
    for order in (("Ana", "Ben"), ("Ana", "Ben"), ("Ben", "Ana")):
        await friends.race(*order)
    assert await friends.table() == [("Ana", 2, 0, 0), ("Ben", 2, 0, 0), ("Cy", 0, 0, 0)]
    assert (await friends.records("Ana"))["Ben"] == (2, 0, 1)


@pytest.mark.parametrize(("teams", "head_start_s"), [("off", 0), ("shared", 0), ("off", 5)])
def test_a_race_with_teams_or_a_head_start_does_not_count(teams, head_start_s):
    results = (
        Result("ana", "Ana", 1, 9, "solved", head_start_s=head_start_s),
        Result("ben", "Ben", 2, 10, "solved"),
    )
    outcome = Outcome(1, None, 0, results, fresh_pick().billing, False, teams=teams)
    assert is_even(outcome) == (teams == "off" and not head_start_s)


async def test_a_finished_season_keeps_its_winner_whoever_joins_or_leaves(site, clock, friends):
    await pin_days(site, "2040-04-01", "2040-04-02")
    clock.set("2040-04-01T12:00")
    friends.guests["Late"] = await site.post("/api/guests")
    for name, seconds in (("Late", 1), ("Ben", 10), ("Ana", 20)):
        await friends.daily(name, seconds)
    assert await friends.winners() == []
    clock.set("2040-04-02T12:00")
    await friends.join("Late")
    await friends.post("Ben", "leave")
    await friends.daily("Ana", 10)
    assert await friends.winners() == [("2040-01-02", ["Ben"], 2)]
    assert await friends.table() == [("Ana", 0, 0, 1), ("Cy", 0, 0, 0), ("Late", 0, 0, 0)]
    assert await friends.table("Late", "?date=2040-02-02") == [
        ("Ben", 0, 0, 2),
        ("Ana", 0, 0, 1),
        ("Cy", 0, 0, 0),
    ]
    assert await friends.table(query="?date=1970-01-01") == []
    for asked in ("2040-04-03", "soon"):
        status, _ = await site.call("GET", f"{friends.path}/season?date={asked}", friends.token("Ana"))
        assert status in (400, 404)


async def test_kept_sums_follow_verdicts_sanctions_and_deletion(site, clock, friends, redis):
    await pin_days(site, "2040-03-05")
    await friends.daily("Cy", 10)
    run = await friends.run("Ben", 20)
    await friends.run("Ana", 30)
    racer, _ = await friends.race("Ben", "Ana", rated=True)
    clock.set("2040-04-02T12:00")
    await friends.post("Ben", "leave")
    sanctions, ben = site.service(Players).sanctions, friends.guests["Ben"]["id"]

    async def is_won_by(name, points, **left_out):
        assert await friends.winners() == [("2040-01-02", [name], points)]
        said = (await friends.get("Ana", "season"))["earlier"][0]["left_out"]
        assert said == {"disqualified": 0, "removed": 0, "you": False} | left_out

    await is_won_by("Ben", 12)
    await site.service(Holds).decide(SolveId(racer.room["code"], 1, ben), "rejected")
    await is_won_by("Ben", 10)
    await decide(site, run, "rejected")
    await is_won_by("Ana", 5, removed=1)
    await decide(site, run, "accepted")
    await is_won_by("Ben", 10)
    await sanctions.put(Sanction(ben, "disqualification", 0, None))
    await is_won_by("Ana", 5, disqualified=1)
    await sanctions.lift(ben, "disqualification")
    await is_won_by("Ben", 10)
    assert not any(ben.encode() in each for each in await redis.hvals(SUMS + friends.id))
    await site.post("/api/me/delete", friends.token("Ben"))
    await is_won_by("Ana", 5)


async def test_a_merged_profile_keeps_its_races(site, friends):
    await friends.race("Ben", "Ana")
    assert (await friends.table())[0] == ("Ben", 2, 0, 0)
    profile = await site.post("/api/guests")
    await site.post("/api/me", profile["token"], name="Benjamin")
    await site.service(Players).merging.merge(friends.guests["Ben"]["id"], profile["id"])
    assert await friends.table() == [("Benjamin", 2, 0, 0), ("Ana", 1, 0, 0), ("Cy", 0, 0, 0)]


async def test_someone_who_merges_two_seats_of_one_race_keeps_the_worse(site, friends):
    await friends.race("Cy", "Ana", "Ben")
    await site.service(Players).merging.merge(friends.guests["Ben"]["id"], friends.guests["Cy"]["id"])
    assert await friends.table() == [("Ana", 2, 0, 0), ("Cy", 1, 0, 0)]


async def test_a_solve_made_while_away_counts_on_coming_back_that_week(site, friends):
    await pin_days(site, "2040-03-05")
    await friends.table()
    await friends.post("Ben", "leave")
    await friends.daily("Ben", 10)
    await friends.join("Ben")
    assert (await friends.table())[0] == ("Ben", 0, 0, 1)


async def test_a_second_read_asks_for_no_times_however_long_the_history(site, clock, friends, redis):
    await pin_days(site, "2040-03-05")
    await friends.daily("Ben", 10)
    clock.set("2043-03-05T12:00")
    assert await friends.winners() == [("2040-01-02", ["Ben"], 1)]
    await redis.config_resetstat()
    assert await friends.winners() == [("2040-01-02", ["Ben"], 1)]
    assert "cmdstat_zmscore" not in await redis.info("commandstats")
