"""Standings, cuts, heats and brackets, as pure functions."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.tournaments import attempts, bracket, entrants
from stonefall.features.tournaments.draw import draw_next, still_in
from stonefall.features.tournaments.programme import round_names, voided
from stonefall.features.tournaments.standings import standings_of, team_standings
from stonefall.features.tournaments.state import Entrant, Heading, Heat, Round, Tournament, Window, phase_of
from stonefall.features.tournaments.views import Views
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal

ABSENT = "absent"
outcomes = st.sampled_from([None, ABSENT]) | st.integers(1, 8).map(lambda seconds: 1000 * seconds)


def tournament_of(players, *rounds, teams=()):
    names = [f"p{number}" for number in range(players)] if isinstance(players, int) else players
    return Tournament(
        "TACDEFH",
        Heading("Test", 0, "key", teams=teams),
        tuple(
            Round(f"r{at}", fresh_pick().billing, time_limit_s=10, **each) for at, each in enumerate(rounds)
        ),
        {name: Entrant(name, at, 1 + at % len(teams) if teams else None) for at, name in enumerate(names)},
    )


def raced(tournament, outcome_of, room_size=64):
    draw = draw_next(tournament, standings_of(tournament), room_size)
    heats = tuple(Heat(f"{len(tournament.results) + at}", players) for at, players in enumerate(draw.heats))
    results = {
        heat.code: {p: outcome for p in heat.players if (outcome := outcome_of(p)) != ABSENT}
        for heat in heats
    }
    drawn = tournament.with_rounds(draw.rounds).with_round(
        draw.index_of_round, run=replace(draw.run, heats=heats)
    )
    return replace(drawn, results={**tournament.results, **results})


def table(tournament):
    return [(row.place, row.player, row.points, row.time_ms) for row in standings_of(tournament)]


def test_weights_warm_ups_and_the_tie_break():
    event = tournament_of(["ann", "bob", "cy"], {"weight": 0}, {}, {}, {"weight": 2})
    event = raced(event, {"ann": None, "bob": None, "cy": 1000}.get)
    assert table(event) == [(1, "ann", 0, 0), (1, "bob", 0, 0), (1, "cy", 0, 0)]
    event = raced(event, {"ann": 2000, "bob": 3000, "cy": None}.get)
    event = raced(event, {"ann": 9000, "bob": 1000, "cy": None}.get)
    assert table(event) == [(1, "bob", 5, 4000), (2, "ann", 5, 11_000), (3, "cy", 0, 20_000)]
    event = raced(event, {"ann": ABSENT, "bob": None, "cy": 1000}.get)
    assert table(event) == [(1, "bob", 5, 14_000), (2, "ann", 5, 21_000), (3, "cy", 4, 21_000)]
    assert round_names(event) == ["Warm-up", "Round 1", "Round 2", "Round 3"]


def test_the_table_remembers_each_place_before_the_latest_round():
    event = raced(tournament_of(["ann", "bob"], {}, {"weight": 3}), {"ann": 1000, "bob": 2000}.get)
    assert [row.previous_place for row in standings_of(event)] == [None, None]
    event = raced(event, {"ann": 2000, "bob": 1000}.get)
    assert [(row.player, row.previous_place) for row in standings_of(event)] == [("bob", 2), ("ann", 1)]


def test_a_cut_takes_all_who_are_level_and_passes_over_those_who_withdrew():
    event = tournament_of(["ann", "bob", "cy", "di", "ed"], {"cut": 2}, {})
    event = raced(event, {"ann": 1000, "bob": 2000, "cy": 3000, "di": 3000, "ed": 4000}.get)
    assert still_in(event, standings_of(event)) == (("ann", "bob"), True)
    event = entrants.withdrawn(event, "ann")
    assert still_in(event, standings_of(event)) == (("bob", "cy", "di"), True)
    event = raced(event, lambda _: None)
    assert [row.player for row in standings_of(event)] == ["bob", "cy", "di", "ann", "ed"]


@pytest.mark.parametrize(
    ("first_seed", "second_seed", "winner"),
    [
        (2000, 1000, "bob"),
        (None, 9000, "bob"),
        (ABSENT, None, "bob"),
        (None, None, "ann"),
        (1000, 1000, "ann"),
    ],
)
def test_a_match_goes_to_the_faster_then_to_whoever_turned_up_then_to_the_better_seed(
    first_seed, second_seed, winner
):
    final = raced(
        tournament_of(["ann", "bob"], {"knockout": True}), {"ann": first_seed, "bob": second_seed}.get
    )
    assert bracket.winners_of(final, final.rounds[0]) == (winner,)


def test_someone_who_is_removed_after_winning_a_match_does_not_go_on():
    final = raced(tournament_of(["ann", "bob"], {"knockout": True}), {"ann": 1000, "bob": None}.get)
    assert bracket.winners_of(entrants.with_presence(final, "ann", "removed"), final.rounds[0]) == ("bob",)


@pytest.mark.parametrize(("solved_at", "points"), [(5000, 1), (5001, 0)])
def test_a_contests_chart_scores_nothing_after_the_hand_in_even_if_its_room_ran_on(solved_at, points):
    contest = tournament_of(["ann"], {}).with_heading(window=Window(0, 60_000, 60))
    contest = attempts.with_room(attempts.started(contest, "ann", 0), "ann", contest.rounds[0], "ACDEFH", 0)
    contest = attempts.with_result(attempts.handed_in(contest, "ann", 5000), "ann", "ACDEFH", solved_at, 6000)
    assert standings_of(contest)[0].points == points


def test_a_small_team_can_beat_a_large_one():
    event = tournament_of(["a1", "b1", "a2", "b2", "a3"], {"weight": 2}, teams=("A", "B"))
    event = raced(event, {"a1": 1000, "b1": 2000, "b2": 3000, "a2": 4000, "a3": None}.get)
    rows = team_standings(event, standings_of(event))
    assert [(row.place, row.name, row.points) for row in rows] == [(1, "B", 134), (2, "A", 66)]


def test_six_players_make_this_bracket():
    assert bracket.first_pairs("123456") == (("1", None), ("4", "5"), ("2", None), ("3", "6"))


@given(st.integers(2, 500))
def test_a_bracket_seats_everyone_once_and_its_byes_go_to_the_best(count):
    pairs = bracket.first_pairs(range(1, count + 1))
    assert sorted(seed for pair in pairs for seed in pair if seed) == list(range(1, count + 1))
    assert len(pairs) < count <= 2 * len(pairs) == 2 ** bracket.rounds_needed(count)
    assert sorted(a for a, b in pairs if b is None) == list(range(1, 2 * len(pairs) - count + 1))
    while len(pairs) > 1:
        pairs = bracket.next_pairs([min(filter(None, pair)) for pair in pairs])
        assert sorted(seed for pair in pairs for seed in pair) == list(range(1, 2 * len(pairs) + 1))


@given(st.integers(1, 500), st.integers(2, 64), st.booleans())
def test_heats_are_few_and_even_and_keep_opponents_together(count, room_size, knockout):
    event = tournament_of(count + knockout, {"knockout": knockout})
    draw = draw_next(event, standings_of(event), room_size)
    sizes = [len(heat) for heat in draw.heats]
    byes = [a for a, b in draw.run.pairs if b is None]
    assert sorted([*byes, *(player for heat in draw.heats for player in heat)]) == sorted(event.entrants)
    assert max(sizes) <= room_size
    assert max(sizes) - min(sizes) <= 1 + knockout
    assert (len(sizes) - 1) * (room_size - knockout * (room_size % 2)) < sum(sizes)
    heat_of = {player: at for at, heat in enumerate(draw.heats) for player in heat}
    assert all(heat_of[a] == heat_of[b] for a, b in draw.run.pairs if b)


@given(st.data(), st.integers(2, 12), st.lists(st.integers(0, 3), min_size=1, max_size=4))
def test_points_agree_with_counting_by_hand_however_the_field_is_split(data, count, weights):
    whole = split = tournament_of(count, *({"weight": weight} for weight in weights))
    points, time_ms = dict.fromkeys(whole.entrants, 0), dict.fromkeys(whole.entrants, 0)
    for weight in weights:
        times = {player: data.draw(outcomes) for player in whole.entrants}
        whole, split = raced(whole, times.get), raced(split, times.get, room_size=3)
        for player, own in times.items():
            solved = isinstance(own, int)
            beaten = sum(ms is None or (isinstance(ms, int) and solved and ms > own) for ms in times.values())
            points[player] += weight * (1 + beaten) if solved else 0
            time_ms[player] += bool(weight) * (own if solved else 10_000)
    assert table(whole) == table(split)
    for place, player, *score in table(whole):
        assert score == [points[player], time_ms[player]]
        assert place == 1 + sum((-points[p], time_ms[p]) < (-points[player], time_ms[player]) for p in points)


@given(st.integers(2, 40), st.integers(1, 6), st.none() | st.integers(2, 20), st.randoms())
def test_the_fastest_player_wins_a_knockout_of_any_size(count, planned, cut, random):
    event = tournament_of(count, {"cut": cut}, *[{"knockout": True}] * planned)
    speeds = dict(zip(event.entrants, random.sample(range(1, 9999), count), strict=True))
    while phase_of(event, 0) != "finished":
        event = raced(event, speeds.get, room_size=8)
    field, rows = min(count, cut or count), standings_of(event)
    assert [row.player for row in rows[:2]] == sorted(speeds, key=speeds.get)[:2]
    assert sum(b is not None for each in bracket.played_rounds(event) for _, b in each.run.pairs) == field - 1
    assert event.rounds[-1].id == f"r{planned}"
    assert round_names(event)[-1] == "Final"


@given(st.integers(0, 10_000), st.integers(3, 14))
def test_whatever_happens_nobody_who_is_out_races_again(seed, count):
    random = Random(seed)
    event = tournament_of(
        count, {"weight": 0}, {"cut": 6}, {"cut": 5}, {"knockout": True}, {"knockout": True}
    )
    out = set()
    for step in range(40):
        someone = random.choice(list(event.entrants))
        try:
            match random.randrange(8):
                case 0:
                    event = entrants.withdrawn(event, someone) if event.has_begun else event
                case 1:
                    event = entrants.with_presence(event, someone, random.choice(["removed", "in"]))
                case 2:
                    event = entrants.entered(event, f"late{step}", "Late", None, 0, 500)
                case 3:
                    event = voided(event, random.randint(1, len(event.rounds)), random.random() < 0.5)
                case 4:
                    event = entrants.moved(event, someone, random.choice(list(event.entrants)))
                    out = {
                        player
                        for player in out
                        if player in event.entrants and not event.entrants[player].earlier_ids
                    }
                case _ if event.upcoming is not None:
                    event = raced(event, lambda _: random.choice([None, ABSENT, 1000, 2000]), room_size=4)
                    run = event.rounds[event.latest].run
                    assert out.isdisjoint(player for heat in run.heats for player in heat.players)
                    out |= set(event.entrants) - set(run.field) if run.is_closed else set()
        except Refusal:
            continue
        page = Views(event).page(0, is_closed=False)
        assert {row.player for row in page.standings} == {
            e.player for e in page.entrants if e.presence != "removed"
        }
        assert [row.place for row in page.standings] == sorted(row.place for row in page.standings)
