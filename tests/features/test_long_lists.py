"""What a list costs in Redis commands, and that reading in bulk gives what reading one by one does."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgpack
import pytest
from pydantic import TypeAdapter

from bench.walk.filling import GROUP, PLAYERS, YOU, Past, together
from stonefall.app import open_engine
from stonefall.features.admin.service import Console
from stonefall.features.challenges.ghost import Ghost, Taken
from stonefall.features.challenges.ghost_store import GhostStore
from stonefall.features.challenges.service import Challenges
from stonefall.features.daily.calendar import monday_of
from stonefall.features.daily.schedule import origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.service import Groups
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.sanctions import Sanction
from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.features.progress.service import Progress
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet
from stonefall.race.scoring.rating import Change, shown_rating
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Outcome
from stonefall.setter.generating import generate
from stonefall.store.codec import FORMAT, unpack_value
from stonefall.store.errors import NewerFormat
from stonefall.store.reading import Unpacker
from tests.support.traces import keys_of

BACKUPS = sorted((Path(__file__).parents[1] / "store").glob("format-*/data.backup"))


@pytest.fixture
async def engine(site):
    """It is not started, so it sends no commands of its own."""
    async with open_engine(site.engine.settings) as engine:
        await together(engine.service(Players).store.set_name(each, each) for each in (*PLAYERS[:41], "p3"))
        yield engine


async def with_commands(engine, read):
    pipeline = engine.store.pipeline
    with patch.object(pipeline, "send", wraps=pipeline.send) as send:
        return await read, [call.args[1] for call in send.call_args_list]


async def test_a_profile_reads_whole_only_the_games_that_it_shows(engine):
    await Past(engine, 1).races()
    players, progress = engine.service(Players), engine.service(Progress)
    profile, sent = await with_commands(engine, players.profile(YOU))
    assert [game.played for game in profile.history] == (await players.store.history(YOU))[:50]
    assert (profile.games, profile.history[0].played.code) == (200, "R00000")
    assert [len(command[2:]) for command in sent if command[0] == "HMGET"] == [50]

    changes = [change for _, change in sorted((await players.store.rating_changes(YOU)).items())][::-1]
    plotted = await progress.ratings(YOU)
    assert [plotted.before, *(point.rating for point in plotted.points)] == [
        shown_rating(changes[:count]) for count in range(100, 201)
    ]

    friends, sent = await with_commands(engine, progress.friends(YOU))
    assert len(friends.friends) == 30
    assert len(sent) < 2 * 200 + 10


async def test_a_long_history_is_read_only_as_far_back_as_it_is_shown(engine, redis):
    players, rng = engine.service(Players), Random(1)
    store, billing = players.store, Billing("fresh", "stostone", "8x8", "easy")
    games = [
        Played(f"R{at}", 1, "race", at, billing, 1, 1 + (at % 7 == 0), 9000, "solved")
        for at in rng.sample(range(10**6), 1300)
    ]

    async def note(some):
        await together(store.note_played(YOU, f"{game.code}:1", game) for game in some)

    # Games are settled in any order, and a verdict writes one again.
    for some in (games[:100], games[100:1200], games[1200:], [replace(games[0], racers=2)]):
        await note(some)
        whole = await store.glances(YOU)
        for most in (0, 1, 50, 2000):
            assert await store.latest(YOU, most) == whole[:most]
            met = await store.latest(YOU, most, lambda game: game.racers > 1)
            assert met == [game for game in whole if game.racers > 1][:most]

    profile, sent = await with_commands(engine, players.profile(YOU))
    assert (profile.games, [game.played for game in profile.history]) == (
        1300,
        (await store.history(YOU))[:50],
    )
    of_history = [command for command in sent if command[1] == f"sf:{{p:{YOU}}}:history"]
    assert [len(command[2:]) for command in of_history if command[0] == "HMGET"] == [50, 50]
    assert [command[0] for command in of_history].count("HSCAN") == 1
    await players.deletion.delete(YOU)
    assert await keys_of(redis, YOU) == []


async def test_only_solves_with_something_against_them_are_doubted(engine):
    holds = engine.service(Holds)
    await holds.store.give_verdict(SolveId("A", 1, "p1"), "rejected", None)
    await holds.store.give_verdict(SolveId("A", 1, "p2"), "accepted", None)
    rounds = dict.fromkeys([("A", 1), ("A", 2), ("B", 1)], ("p1", "p2", "p3"))
    assert await holds.doubted_among(rounds) == {SolveId("A", 1, "p1")}


async def test_a_group_adds_up_a_finished_week_again_only_when_it_has_changed(engine):
    await Past(engine, 1).dailies()
    ranking, players, today = engine.service(Ranking), engine.service(Players), engine.service(Daily).today()
    monday = monday_of(today) - timedelta(7)

    async def last_week():
        read = engine.service(Groups).table(YOU, GROUP, "", "daily", today)
        table, sent = await with_commands(engine, read)
        days = sum(command[0] == "ZMSCORE" for command in sent) - today.isoweekday()
        await engine.store.pipeline.call("DEL", f"sf:group-weeks:{GROUP}")
        assert table == await engine.service(Groups).table(YOU, GROUP, "", "daily", today)
        return table.earlier[0], days // 7

    first, weeks_added_up = await last_week()
    assert (weeks_added_up, await last_week()) == (8, (first, 0))
    winner = first.winners[0]

    await players.sanctions.put(Sanction(winner, "disqualification", 0, None))
    week, _ = await last_week()
    assert (winner in week.winners, week.left_out.disqualified) == (False, 1)
    await players.sanctions.lift(winner, "disqualification")
    assert (await last_week())[0] == first

    for day in range(7):
        await ranking.remove_time(origin_of("daily", monday + timedelta(day)), winner)
    week, weeks_added_up = await last_week()
    assert (winner in week.winners, week.left_out.removed, weeks_added_up) == (False, 1, 1)

    await players.deletion.delete(week.winners[0])
    assert week.winners[0] not in (await last_week())[0].winners


async def test_a_ghost_takes_one_command_and_one_more_if_it_has_been_raced(engine):
    await Past(engine, 3).ghosts()
    answer, sent = await with_commands(engine, engine.service(Challenges).lists.sent_by(YOU))
    assert [len(ghost.challengers) for ghost in answer.ghosts] == [3] * 20 + [0] * 40
    assert len(sent) < 60 + 20 + 10


async def test_a_search_reads_only_the_names_that_it_finds(engine):
    find = engine.service(Console).conduct.find
    await find("first")
    await engine.service(Players).rename("p7", "Zélda")
    found, sent = await with_commands(engine, find("zeld"))
    assert [each.player for each in found] == ["p7"]
    read = [command[1:] for command in sent if command[0] in ("MGET", "SCAN")]
    assert read == [("sf:{p:p7}:merged-into",), ("sf:{p:p7}:name",)]


async def test_a_search_follows_every_change_of_a_name(engine, redis):
    players = engine.service(Players)

    async def found(text):
        return [each.player for each in await engine.service(Console).conduct.find(text)]

    # As an earlier release leaves them: one name that is not listed, and one that it has changed.
    await players.rename("p1", "Zelda")
    await redis.mset({"sf:{p:p1}:name": "Link", "sf:{p:p2}:name": "Zelda the Old"})
    await redis.delete("sf:swept")
    assert (await found("zelda"), await found("link")) == (["p2"], ["p1"])

    await players.rename("p4", "Zelda")
    await players.store.tenure.keep("p4")
    await players.rename("p5", "[*]")
    assert (await found("ZELDA"), await found("*"), await found("[")) == (["p4", "p2"], ["p5"], ["p5"])
    await players.rename("p4", "zelda")
    assert await found("zelda") == ["p4", "p2"]
    await players.rename("p4", "Impa")
    await players.store.namesakes.directory.keep("p2", "Zelda, from a rename that lost a race")
    await players.deletion.delete("p2")
    assert (await found("zelda"), await found("impa")) == ([], ["p4"])
    assert not [
        entry for entry in await redis.zunion(["sf:names", "sf:names:visitors"]) if b"p2 " in entry[:3]
    ]


async def test_a_visitor_who_comes_back_to_a_room_stays_in_the_search(site, redis):
    visitor = await site.join(await site.new_room(), "Zelda")
    (entry,) = [
        each for each in await redis.zrange("sf:names:visitors", 0, -1) if visitor.id.encode() in each
    ]
    await redis.zadd("sf:names:visitors", {entry: 1})
    await site.join(await site.new_room(), "Zelda", like={"id": visitor.id, "token": visitor.token})
    # Each new name clears out the entries that have expired.
    await site.service(Players).rename("p1", "Link")
    assert [each.player for each in await site.service(Console).conduct.find("zelda")] == [visitor.id]


async def test_each_sheet_is_filled_up_past_those_who_are_gone_and_numbers_its_own_twins(engine):
    await engine.service(Players).rename("p2", "Ana")
    await engine.store.pipeline.call("SET", "sf:{p:p1}:name", "Ana")
    await engine.service(Players).store.namesakes.add("p1", "Ana", engine.store.clock.now() + 1000, 10**9)
    sheets = [Sheet({"gone": 1, "p1": 2, "also gone": 3, "p2": 4, "p3": 5}), Sheet({"p1": 1}), Sheet({})]
    tables = await engine.service(Ranking).best_of_each(sheets, 2)
    assert [[entry[:3] for entry in table.top] for table in tables] == [
        [(1, "p1", "Ana (2)"), (2, "p2", "Ana")],
        [(1, "p1", "Ana")],
        [],
    ]


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda backup: backup.parent.name)
async def test_every_format_reads_the_same_in_bulk(site, redis, backup):
    await site.store.backups.restore(backup, replace=False)
    kinds = {"*:history": Played, "sf:{p:*:ratings": Change, "*:results": Outcome, "*:challenges": Taken}
    for pattern, kind in kinds.items():
        packed = [value for key in await redis.keys(pattern) for value in await redis.hvals(key)]
        assert packed or kind in (Change, Taken)
        assert Unpacker(kind).all(packed) == [unpack_value(TypeAdapter(kind), value) for value in packed]
    store = GhostStore(site.store.pipeline)
    ids = [key.decode().split(":")[2] for key in await redis.keys("sf:ghost:*") if key.count(b":") == 2]
    for ghost_id, listed in (await store.listed(ids)).items():
        ghost = unpack_value(TypeAdapter(Ghost), await redis.get(f"sf:ghost:{ghost_id}"))
        assert (listed.solo, listed.time_ms) == (ghost.solo, ghost.time_ms)
        assert listed.fingerprint() == ghost.chart.fingerprint()


@pytest.mark.parametrize("body", [{"mu_added": 1, "sigma_factor": 1}, "another shape"])
def test_a_newer_format_is_refused_in_bulk(body):
    with pytest.raises(NewerFormat):
        Unpacker(Change).all([msgpack.packb((FORMAT + 1, body))])


async def test_the_calendar_reads_a_begun_days_chart_once_and_follows_the_others(engine):
    store, today = engine.service(Daily).stores["daily"], engine.service(Daily).today()
    first, second = (generate("stostone", "6x6", "easy", seed) for seed in (1, 2))
    tomorrow = today + timedelta(1)
    await store.offer(today, first)
    await store.begin(today, first)
    await store.offer(tomorrow, first, pin=True)
    assert await store.fingerprints(today) == dict.fromkeys((today, tomorrow), first.fingerprint())

    await store.offer(tomorrow, second, pin=True)
    found, sent = await with_commands(engine, store.fingerprints(today))
    assert found == {today: first.fingerprint(), tomorrow: second.fingerprint()}
    assert [command[1] for command in sent if command[0] == "HMGET"] == [f"sf:{{daily:{tomorrow}}}:chart"]
    await store.unpin(tomorrow)
    assert await store.fingerprints(tomorrow) == {}
