"""Standings, cuts, heats and brackets, as pure functions."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.tournaments import attempts, bracket, entrants, teams
from stonefall.features.tournaments.draw import draw_next, still_in
from stonefall.features.tournaments.programme import round_names, voided, with_programme
from stonefall.features.tournaments.standings import standings_of, team_standings
from stonefall.features.tournaments.state import Window, phase_of
from stonefall.race.refusal import Refusal
from tests.support.pure_tournament import ABSENT, ended, raced, started, tournament_of

outcomes = st.sampled_from([None, ABSENT]) | st.integers(1, 8).map(lambda seconds: 1000 * seconds)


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


def test_a_match_that_was_won_is_lost_only_by_disqualification():
    final = raced(tournament_of(["ann", "bob"], {"knockout": True}), {"ann": 1000, "bob": None}.get)
    for disqualify, winner in ((False, "ann"), (True, "bob")):
        after = entrants.removed(final, "ann", disqualify=disqualify)
        assert bracket.winners_of(after, final.rounds[0]) == (winner,)


def test_withdrawing_loses_an_unsolved_match_only_while_it_runs():
    running = started(tournament_of(["ann", "bob"], {"knockout": True}))
    during = ended(entrants.withdrawn(running, "ann"), lambda _: None)
    back = during.with_entrant("ann", presence="in")
    after = entrants.withdrawn(ended(running, lambda _: None), "ann")
    assert [bracket.winners_of(each, each.rounds[0])[0] for each in (during, back, after)] == [
        "bob",
        "bob",
        "ann",
    ]


@pytest.mark.parametrize("seeding", [[], [{}]], ids=["never-came", "left-after-the-seeding"])
@pytest.mark.parametrize("players", [3, 4])
def test_a_top_seed_who_does_not_come_to_a_knockout_is_behind_all_who_did(seeding, players):
    event = tournament_of(players, *seeding, {"knockout": True}, {"knockout": True})
    if seeding:
        event = raced(event, lambda player: 1000 + int(player[1]))
    for _ in range(2):
        event = raced(event, {"p0": ABSENT, "p1": 1000, "p2": 2000, "p3": ABSENT}.get)
    assert [row[:2] for row in table(event)] == [(1, "p1"), (2, "p2"), (3, "p0"), (4, "p3")][:players]


@pytest.mark.parametrize(
    ("rounds", "going_on"),
    [
        (["AASFA"], "p2 p3"),
        (["AFSFF"], "p2 p1 p3 p4"),
        (["SAS"], "p0 p2 p1"),
        (["FFSFF", "AASFF"], "p2 p3 p4"),
        (["AAAA"], "p0 p1 p2 p3"),
    ],
)
def test_no_shows_do_not_make_a_cut_of_three_any_larger(rounds, going_on):
    """Each player is Absent, Solves or Fails."""
    event = tournament_of(len(rounds[0]), *[{}] * (len(rounds) - 1), {"cut": 3}, {})
    for letters in rounds:
        event = raced(event, lambda p, each=letters: {"A": ABSENT, "S": 1000, "F": None}[each[int(p[1])]])
    assert still_in(event, standings_of(event))[0] == tuple(going_on.split())


def test_the_cut_of_a_void_round_is_kept_or_dropped_and_can_change_until_the_next_starts():
    event = tournament_of(4, {}, {"cut": 2}, {})
    for _ in range(2):
        event = raced(event, lambda player: 1000 + int(player[1]))
    kept, dropped = (voided(event, 2, again=False, keep_cut=keep) for keep in (True, False))
    first, void, last = dropped.rounds
    changed = with_programme(dropped, [first, replace(void, cut=3), last])
    assert [len(still_in(each, standings_of(each))[0]) for each in (kept, dropped, changed)] == [2, 4, 3]
    with pytest.raises(Refusal, match="That cut has been made"):
        voided(started(event), 2, again=False, keep_cut=False)


def test_teams_that_win_as_many_duels_draw_whatever_each_round_rounds_to():
    event = tournament_of(5, {}, {}, {}, teams=("Three", "Two"))
    for order in ("FSSFS", "SFFSS", "SSFSF"):
        members = {"F": iter(["p1", "p3"]), "S": iter(["p0", "p2", "p4"])}
        event = raced(event, {next(members[team]): 1000 + at for at, team in enumerate(order)}.get)
    rows = team_standings(event, standings_of(event))
    assert [(row.place, row.points, row.by_round) for row in rows] == [
        (1, 150, (33, 33, 83)),
        (1, 150, (67, 67, 17)),
    ]


@pytest.mark.parametrize(
    ("names", "ids", "after"),
    [
        ("Slate Chalk", None, "Slate Slate Chalk"),
        ("Chalk Flint Slate", None, "Flint Slate Chalk"),
        ("Flint Shale Chalk", None, "Flint Shale Chalk"),
        ("Red Green Blue", None, "Red Green Blue"),
        ("Slates Chalk", None, "Slates Slates Chalk"),
        ("Marl Flint Slate Chalk", None, "Flint Slate Chalk"),
        ("Slate Flint Chalk", [1, 2, 3], "Slate Flint Chalk"),
        ("Red Blue", [3, 2], "Red Blue Red"),
    ],
)
def test_nobody_moves_whose_team_remains(names, ids, after):
    event = teams.with_teams(tournament_of(3, {}, teams=("Flint", "Slate", "Chalk")), names.split(), ids)
    assert [event.teams[entrant.team] for entrant in event.entrants.values()] == after.split()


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
    assert [(row.place, row.name, row.points) for row in rows] == [(1, "B", 133), (2, "A", 67)]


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
    never_raced = dict.fromkeys(whole.entrants, True)
    for weight in weights:
        times = {player: data.draw(outcomes) for player in whole.entrants}
        whole, split = raced(whole, times.get), raced(split, times.get, room_size=3)
        for player, own in times.items():
            solved = isinstance(own, int)
            never_raced[player] &= own == ABSENT or not weight
            beaten = sum(ms is None or (isinstance(ms, int) and solved and ms > own) for ms in times.values())
            points[player] += weight * (1 + beaten) if solved else 0
            time_ms[player] += bool(weight) * (own if solved else 10_000)
    assert table(whole) == table(split)
    for place, player, *score in table(whole):
        assert score == [points[player], time_ms[player]]
        merits = {p: (never_raced[p], -points[p], time_ms[p]) for p in points}
        assert place == 1 + sum(merit < merits[player] for merit in merits.values())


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
