"""One link, one table and the trails of those who went before, however the challenge was made."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from stonefall.features.challenges.challenge import origin_at
from stonefall.features.challenges.ghost import Footprint
from stonefall.features.challenges.service import Challenges
from stonefall.features.challenges.trails import thinned
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.race.refusal import Refusal
from stonefall.race.state.feed import Tally
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.challenges import challenge_from, info, names, rivals, start, take
from tests.support.charts import SMALL
from tests.support.links import make_link
from tests.support.released import kept_in
from tests.support.sealing import settled
from tests.support.traces import keys_of


async def after_a_race(site, clock, seconds=30):
    _, ana = await site.race("Ana")
    clock.shift_ms += seconds * 1000
    await days.finish(site, ana)
    return await challenge_from(site, ana), ana


async def test_a_solves_challenge_has_one_table_that_starts_with_that_run(site, clock):
    challenge, ana = await after_a_race(site, clock)
    ben, _ = await take(site, clock, challenge, "Ben", 10), await take(site, clock, challenge, "Cy", 50)
    assert await challenge_from(site, ana) == await challenge_from(site, ben) == challenge
    await take(site, clock, challenge, "Cy again", guest=vars(ben))

    shown = await info(site, challenge, vars(ben))
    assert await names(site, challenge) == ["Cy again", "Ana", "Cy"]
    assert (shown["sender"]["name"], shown["table"]["you"]["rank"], shown["replays"]) == ("Ana", 1, True)
    # A race's room is open to all, and would give the answer away.
    assert ana.room["code"] not in json.dumps(shown)
    await site.get(f"/api/rooms/{shown['table']['top'][2]['code']}/1/replay", ben.token)
    (listed,) = (await site.get("/api/challenges", ana.token))["challenges"]
    assert (listed["id"], listed["solvers"], listed["time_ms"]) == (challenge, 2, shown["sender"]["time_ms"])


@pytest.mark.parametrize("made_from", ["solve", "paste"])
async def test_trails_come_once_you_have_begun_and_hold_no_marks(site, clock, made_from):
    challenge, _ = await (after_a_race(site, clock) if made_from == "solve" else make_link(site))
    ben = await start(site, challenge, "Ben")
    await ben.stroke(SMALL.changes[:3])
    clock.shift_ms += 10_000
    await days.finish(site, ben)
    cy = await site.post("/api/guests")
    assert {rival["trail"] for rival in await rivals(site, challenge, cy)} == {None}

    await start(site, challenge, "Cy", cy)
    first, *others = await rivals(site, challenge, cy)
    assert (first["name"], first["trail"][0]["decided"]) == ("Ben", 3)
    assert (first["trail"][-1]["ms"], first["trail"][-1]["progress"]) == (first["time_ms"], 1)
    assert set(first["trail"][0]) == {"ms", "decided", "tally", "progress", "fails"}
    assert [(each["name"], bool(each["trail"])) for each in others] == [("Ana", True)] * (
        made_from == "solve"
    )


async def test_a_crowd_has_eight_lanes_from_the_fastest_to_the_slowest(site):
    challenge, _ = await make_link(site)
    table = site.service(Ranking).times(origin_at(challenge))
    for number in range(1, 251):
        await table.put(f"{number:016}", Score(1000 * number, "GONE"))
    ana = await start(site, challenge, "Ana")
    answer = await site.get(f"/api/challenges/{challenge}/rivals", ana.token)
    lanes = [rival["trail"][-1]["ms"] // 1000 for rival in answer["rivals"] if rival["trail"]]
    assert (answer["solvers"], len(answer["rivals"])) == (250, 200)
    assert lanes == [1, 29, 57, 86, 114, 143, 171, 200]


def test_a_long_trail_is_thinned_and_keeps_its_drop_and_its_end():
    steps = [Footprint(10 * step, step, None, step / 5000) for step in range(1, 5001)]
    steps[2500] = drop = Footprint(25_010, 2501, Tally(1, 2, 3), 0.5)
    short = thinned(tuple(steps))
    assert (len(short), drop in short, short[-1]) == (81, True, steps[-1])


@pytest.mark.parametrize("with_hint", [False, True], ids=["timed", "practice"])
async def test_a_challenge_of_the_daily_is_the_one_attempt_at_it(site, clock, with_hint):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    early = await days.play(site, clock, "Early", 60)
    await days.play(site, clock, "Stranger", 5)
    ana = await days.begin(site, await site.post("/api/guests"), "Ana")
    if with_hint:
        await ana.answer(ana.act("hint"), "hint")
    clock.shift_ms += 30_000
    await days.finish(site, ana)
    challenge = await challenge_from(site, ana)
    assert [(await info(site, challenge))[part] for part in ("stake", "unranked")] == [None, []]

    await take(site, clock, challenge, "Ben", 20)
    await take(site, clock, challenge, "Early", guest=early)
    quitter = await start(site, challenge, "Dee")
    await quitter.act("give_up")
    await quitter.until(lambda: quitter.phase == "finished")
    await settled(site)
    friends = ["Ben", *([] if with_hint else ["Ana"]), "Early"]
    assert await names(site, challenge) == friends
    assert [row["name"] for row in (await site.get("/api/daily/leaderboard"))["top"]] == [
        "Stranger",
        *friends,
    ]
    told = [(await info(site, challenge, each))["unranked"] for each in (vars(ana), vars(quitter), early)]
    assert [[run["name"] for run in runs] for runs in told] == [["Dee"], ["Dee"], []]


async def test_a_pasted_chart_of_the_collection_is_the_attempt_at_it(site):
    guest = await site.post("/api/guests")
    made = await site.post("/api/challenges", guest["token"], chart=write_link(collection()["pebble"]))
    shown = await info(site, made["id"])
    assert (shown["attempt"]["kind"], shown["attempt"]["key"], shown["stake"]) == (
        "collection",
        "pebble",
        None,
    )
    assert made["url"] == shown["url"] == f"{site.url}/challenge/{made['id']}"


async def test_a_game_that_was_given_up_makes_a_challenge_with_no_run(site):
    _, ana = await site.race("Ana")
    await ana.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    challenge = await challenge_from(site, ana)
    shown = await site.post(f"/api/challenges/{challenge}", ana.token, title="Scree")
    assert (shown["sender"], shown["chart"]["title"], shown["table"]["top"]) == (None, "Scree", [])


async def test_only_its_maker_removes_a_solves_challenge_and_an_operator_a_time(site, clock, redis):
    challenge, ana = await after_a_race(site, clock)
    ben, challenges = await take(site, clock, challenge, "Ben"), site.service(Challenges)
    assert [name for *_, name in await challenges.all_times(challenge)] == ["Ben", "Ana"]
    await challenges.remove_time(challenge, ben.id)
    table = (await info(site, challenge))["table"]
    assert (table["solvers"], table["left_out"]["removed"]) == (1, 1)
    for player in (ben.id, ana.id):
        with pytest.raises(Refusal):
            await challenges.remove_time(challenge, player)

    path = f"/api/challenges/{challenge}/delete"
    assert (await site.call("POST", path, ben.token, json={}))[1]["code"] == "not-host"
    assert await site.post(path, ana.token) == {"challenges": []}
    assert (await redis.keys("sf:ghost:*"), (await site.call("GET", f"/challenge/{challenge}"))[0]) == (
        [],
        404,
    )
    assert await challenge_from(site, ana) != challenge


async def merge(site, old, new):
    await site.service(Players).merging.merge(old, new)


@pytest.mark.parametrize("made_from", ["solve", "paste"])
@pytest.mark.parametrize("kept", [0, 1], ids=["into-the-first", "into-the-second"])
async def test_of_two_merged_players_only_the_earlier_run_stands(site, clock, made_from, kept):
    challenge, _ = await (after_a_race(site, clock, 100) if made_from == "solve" else make_link(site))
    both = [await take(site, clock, challenge, "Ben", seconds) for seconds in (50, 10)]
    second = await site.post(f"/api/rooms/{both[1].room['code']}/1/ghost", both[1].token)
    await merge(site, both[1 - kept].id, both[kept].id)
    shown = await info(site, challenge, vars(both[kept]))
    assert [row["player"] for row in shown["table"]["top"] if row["name"] != "Ana"] == [both[kept].id]
    assert (shown["table"]["you"]["time_ms"] // 10_000, shown["unranked"]) == (5, [])
    assert (await site.call("GET", f"/api/challenges/{second['id']}"))[0] == 404
    assert (await rivals(site, challenge, vars(both[kept])))[0]["trail"][-1]["decided"] == 16


async def test_a_merged_players_challenges_pass_to_the_profile_and_go_with_it(site, clock, redis):
    with_run, ana = await after_a_race(site, clock)
    ben = await take(site, clock, with_run, "Ana")
    made = {with_run, *[(await make_link(site, vars(bot)))[0] for bot in (ana, ben)]}
    await merge(site, ana.id, ben.id)
    assert {each["id"] for each in (await site.get("/api/challenges", ben.token))["challenges"]} == made
    assert [(await info(site, each, vars(ben)))["yours"] for each in made] == [True] * 3
    (row,) = (await info(site, with_run))["table"]["top"]
    assert (row["player"], row["time_ms"] // 10_000) == (ben.id, 3)
    assert await challenge_from(site, SimpleNamespace(room=ana.room, token=ben.token)) == with_run

    await site.post("/api/me/delete", ben.token)
    assert [await keys_of(redis, each) for each in made] == [[]] * 3


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-club"])
async def test_released_ghosts_and_links_are_challenges_with_their_challengers(serve, clock, name):
    folder, site = Path(__file__).parents[1] / "store" / name, await serve()
    clock.set(kept_in(folder)["time"])
    await site.store.backups.restore(folder / "data.backup", replace=False)
    challenges = site.service(Challenges)
    made = await challenges.lists.everyones()
    assert made
    for listing, maker in made:
        page, route = ("ghost", "ghosts") if listing.time_ms else ("chart", "links")
        released, shown = await site.get(f"/api/{route}/{listing.id}"), await info(site, listing.id)
        assert (await site.call("GET", f"/{page}/{listing.id}"))[0] == 200
        assert (shown["chart"], shown["attempt"]) == (released["chart"], released["attempt"])
        if listing.time_ms:
            (sent,) = await challenges.lists.reports([listing.id])
            own = await challenges.describe(listing.id, "", maker)
            listed = {run.player for run in (*own.table.top, *own.unranked)}
            assert listed >= {maker, *(each.player for each in sent.challengers)}
        else:
            assert shown["table"]["top"] == released["table"]["top"]
        newcomer = await start(site, listing.id, "New")
        trails = [rival["trail"] for rival in await rivals(site, listing.id, vars(newcomer))]
        assert [trail[-1]["progress"] for trail in trails] == [1] * shown["table"]["solvers"]
