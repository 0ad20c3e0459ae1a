"""One change is stored, read and ranked by itself, and gives what the whole would."""

from dataclasses import replace
from random import Random

import pytest

from stonefall.features.tournaments import entrants, notices, store
from stonefall.features.tournaments.service import Tournaments
from stonefall.features.tournaments.state import Attempt, Entrant, Review, Window
from stonefall.features.tournaments.views import Views
from stonefall.race.refusal import Refusal
from tests.support.pure_tournament import raced, tournament_of


def contest_of(players):
    contest = tournament_of(players, {"weight": 1}, {"weight": 1}, {"weight": 2})
    return contest.with_heading(window=Window(0, 10**15, 60), hosts=("p0",))


def changed_somehow(contest, random):
    player, other = random.sample(sorted(contest.entrants), 2)
    attempt, played = contest.entrants[player].attempt or Attempt(0, 1), random.choice(contest.rounds)
    room = attempt.rooms.get(played.id, f"{player}-{played.id}")
    times = {**attempt.times, played.id: random.choice([None, 5, 6, 7])}
    solved = replace(attempt, rooms={**attempt.rooms, played.id: room}, times=times)
    review = Review(random.choice(["held", "rejected", None]), judge=random.choice([None, player, other]))
    rules = [
        *[lambda: contest.with_entrant(player, attempt=solved)] * 6,
        *[lambda: contest.with_reviews(room, random.choice([{}, {room.partition("-")[0]: review}]))] * 4,
        *[lambda: entrants.entered(contest, f"n{random.randrange(10**9)}", "New", None, 1, 99)] * 2,
        lambda: entrants.withdrawn(contest, player),
        lambda: entrants.removed(contest, player, disqualify=random.random() < 0.5),
        lambda: entrants.readmitted(contest, player),
        lambda: entrants.moved(contest, player, other),
        lambda: contest.with_round(random.randrange(3), void=random.random() < 0.3),
        lambda: contest.with_round(random.randrange(3), suppliers=(player,)),
    ]
    try:
        return random.choice(rules)()
    except Refusal:
        return contest


@pytest.mark.parametrize("seed", range(5))
def test_a_table_made_from_an_earlier_one_is_the_table_made_afresh(seed):
    random, contest, views = Random(seed), contest_of(12), None
    for _ in range(300):
        contest = changed_somehow(contest, random)
        sanctions = [
            frozenset(random.sample(sorted(contest.entrants), random.choice([0, 0, 1]))) for _ in "bd"
        ]
        views = Views(contest, *sanctions, views)
        if random.random() < 0.7:
            assert views.page(1, False) == Views(contest, *sanctions).page(1, False)


async def test_another_process_reads_what_was_written_however_far_behind_it_is(serve, site):
    writer, reader = site.service(Tournaments).store, (await serve()).service(Tournaments).store
    random, contest = Random(0), contest_of(12)
    await writer.create(contest)
    for behind in (1, 1, 2, 5, 63, 64, 70, 1, 3):
        target = contest.version + behind
        while (
            contest := await writer.change(contest.code, lambda each: changed_somehow(each, random))
        ).version < target:
            pass
        read = await reader.get(contest.code)
        assert (read, list(read.entrants)) == (
            contest,
            sorted(read.entrants, key=lambda p: read.entrants[p].number),
        )


async def test_one_change_among_500_is_packed_and_unpacked_alone(serve, site, monkeypatch):
    writer, reader = site.service(Tournaments).store, (await serve()).service(Tournaments).store
    contest, coded = contest_of(500), []
    await writer.create(contest)
    await reader.get(contest.code)
    for real in (store.pack_value, store.unpack_value):
        monkeypatch.setattr(store, real.__name__, lambda *a, real=real: coded.append(a) or real(*a))
    await writer.change(contest.code, lambda each: each.with_entrant("p7", name="Seven"))
    assert (await reader.get(contest.code)).entrants["p7"] == Entrant("Seven", 7)
    assert len(coded) == 2


async def test_a_version_that_a_failover_lost_is_not_built_on(serve, site, redis):
    first, second = site.service(Tournaments).store, (await serve()).service(Tournaments).store
    contest = contest_of(3)
    await first.create(contest)
    key = f"sf:{{t:{contest.code}}}:state"
    replica = await redis.dump(key)
    await first.change(contest.code, lambda each: each.with_entrant("p0", name="Lost"))
    await redis.restore(key, 0, replica, replace=True)
    await second.change(contest.code, lambda each: each.with_entrant("p1", name="One"))
    await second.change(contest.code, lambda each: each.with_entrant("p2", name="Two"))
    assert [each.name for each in (await first.get(contest.code)).entrants.values()] == ["p0", "One", "Two"]


def test_the_top_of_a_page_has_the_first_rows_yours_and_the_counts():
    contest = contest_of(500)
    for number in range(300):
        contest = contest.with_entrant(f"p{number}", attempt=Attempt(0, 1, {"r0": "A"}, {"r0": 1 + number}))
    views = Views(contest)
    top, whole = views.top_of_page(1, True, "p200"), views.page(1, True)
    assert top.standings == whole.standings[:40] + whole.standings[198:203]
    assert top.entrants == whole.entrants[:40] + whole.entrants[198:203] + whole.entrants[300:340]
    assert replace(top, standings=whole.standings, entrants=whole.entrants) == whole
    assert (top.ranked, top.present, top.unranked) == (300, 500, 200)
    assert views.top_of_page(1, True, "p499").entrants[-1].player == "p499"
    assert views.top_of_page(1, True, None, everyone=True).entrants == whole.entrants


def test_the_top_of_a_page_has_everyone_in_the_bracket():
    event = raced(tournament_of(100, {"cut": 64}, {"knockout": True}), lambda player: 1 + int(player[1:]))
    top = Views(raced(event, lambda player: 1 + int(player[1:]))).top_of_page(0, False, None)
    assert {row.player for row in top.standings} == {f"p{number}" for number in range(64)}


@pytest.mark.parametrize("seed", range(5))
def test_whoever_is_shown_something_else_after_a_change_is_told(seed):
    random, after = Random(seed), contest_of(12).with_heading(public=True)
    for _ in range(300):
        before, after = after, changed_somehow(after, random)
        names, old, new = notices.names_changed(before, after, 1), Views(before), Views(after)
        is_for_all = f"tournament:{after.code}" in names
        assert f"tournament-tables:{after.code}" in names
        assert "tournaments" in names or old.summary(1) == new.summary(1)
        assert is_for_all or (old.rounds, old.disqualified_ids) == (new.rounds, new.disqualified_ids)
        for player in {*before.entrants, *after.entrants}:
            is_told = is_for_all or notices.own_entry(after.code, player) in names
            assert is_told or old.own_entry(player, 1) == new.own_entry(player, 1)
