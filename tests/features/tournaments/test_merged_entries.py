"""One person's two entries, once their profiles are merged."""

import random

import pytest

from stonefall.features.tournaments import entrants, erasure
from stonefall.features.tournaments.merging import merged
from stonefall.features.tournaments.standings import standings_of
from stonefall.features.tournaments.state import Attempt
from tests.support.pure_tournament import ABSENT, raced, started, tournament_of

FIELD = ["old", "new", "ben", "cy"]


def in_table(tournament):
    return [player for player, entrant in tournament.entrants.items() if not entrant.is_disqualified]


@pytest.mark.parametrize(("old", "new", "counted"), [(1, 9, 9), (9, 1, 9), (1, None, None), (1, ABSENT, 1)])
def test_of_a_round_that_was_raced_twice_the_worse_counts(old, new, counted):
    times = {"old": old, "new": new, "ben": 5, "cy": 6}
    after = merged(raced(tournament_of(FIELD, {}), times.get), "old", "new")
    assert after.times_in(after.rounds[0].run) == {"new": counted, "ben": 5, "cy": 6}
    assert after.entrants["new"].name == "old"


def test_the_first_clock_that_opened_a_chart_stands():
    early, late = Attempt(1, 9, {"r0": "A"}, {"r0": 8}), Attempt(10, 19, {"r0": "B"}, {"r0": 1})
    for one, other in (("old", "new"), ("new", "old")):
        contest = tournament_of(FIELD, {}).with_entrant(one, attempt=early).with_entrant(other, attempt=late)
        assert merged(contest, "old", "new").entrants["new"].attempt == early


@pytest.mark.parametrize("who", ["old", "new"])
def test_a_hosts_removal_is_not_shed(who):
    before = entrants.removed(tournament_of(FIELD, {}), who, disqualify=True)
    assert merged(before, "old", "new").entrants["new"].is_disqualified


def test_an_entry_that_a_host_moved_away_comes_back():
    after = merged(entrants.moved(tournament_of(FIELD, {}), "new", "old"), "old", "new")
    assert (after.current_id("old"), after.current_id("new")) == ("new", "new")


def test_of_two_places_in_a_bracket_the_one_that_raced_stays_and_follows_its_profile():
    times = {"old": 1, "new": ABSENT, "ben": 5, "cy": 6}
    after = merged(
        raced(tournament_of(FIELD, {"knockout": True}, {"knockout": True}), times.get), "old", "new"
    )
    assert in_table(after) == ["old", "ben", "cy"]
    assert in_table(entrants.as_sanctioned(after, set(), {"new"})) == ["ben", "cy"]
    assert erasure.without_player(after, "new").entrants["old"].name == "Anonymous"


@pytest.mark.parametrize("seed", range(60))
def test_one_entry_is_left_and_the_tournament_goes_on(seed):
    rng = random.Random(seed)
    rounds = [{}] * rng.randint(0, 2) + [{"knockout": True}] * 2
    tournament = tournament_of(rng.sample(FIELD, 4), *rounds)

    def outcome(_):
        return rng.choice([ABSENT, None, *range(1, 6)])

    for _ in range(rng.randrange(len(rounds))):
        tournament = raced(tournament, outcome, room_size=2)
    if rng.random() < 0.5 and tournament.upcoming is not None:
        tournament = started(tournament, room_size=2)
    after = merged(tournament, "old", "new")
    assert len({"old", "new"}.intersection(in_table(after))) == 1
    assert merged(after, "old", "new") == after
    assert sorted(row.player for row in standings_of(after)) == sorted(in_table(after))
