"""Simulated players: throwaways gain their owner little, and an honest new club gets sensible ratings.

Run as a script, it prints the figures in docs/results.md.
"""

from itertools import chain, count
from random import Random
from statistics import correlation, mean, median

import pytest

from stonefall.race.scoring.rating import (
    Change,
    Racer,
    changes_after,
    forfeit,
    races_until_listed,
    shown_rating,
)

MINUTE, DAY = 60_000, 86_400_000


class Player:
    def __init__(self):
        self.changes, self.solved_at = {}, []

    @property
    def rating(self):
        return shown_rating(self.changes.values())

    @property
    def listed(self):
        return not races_until_listed(self.changes, {})


class Site:
    def __init__(self):
        self.now, self._numbers = 0, count()

    def race(self, solvers, others=()):
        """The solvers in the order of their places. The others gave up or ran out of time."""
        self.now += 3 * MINUTE
        places = {player: 1 + min(index, len(solvers)) for index, player in enumerate([*solvers, *others])}
        racers = {
            p: Racer(at, p in solvers, list(p.changes.values()), p.solved_at) for p, at in places.items()
        }
        race = next(self._numbers)
        for player, change in changes_after(racers).items():
            player.changes[race] = change
            player.solved_at += [self.now] * (player in solvers)

    def trained(self, number, races=10, days=1):
        """New players who have solved races against each other, each winning in turn."""
        players = [Player() for _ in range(max(2, number))]
        for day in range(days):
            self.now += DAY * bool(day)
            for turn in range(races):
                self.race(players[turn % len(players) :] + players[: turn % len(players)])
        return players[:number]


def farm(number, *, solve, fresh, training=0, days=1, races=100):
    site, owner, throwaways = Site(), Player(), []
    for _ in range(races):
        if fresh or not throwaways:
            throwaways = site.trained(number, training, days)
        site.race([owner, *throwaways]) if solve else site.race([owner], throwaways)
    return owner


def club(seed, size, field, days, races_a_day=10):
    """Skills differ as much as one player's times do, and a solve that would take too long is given up."""
    random, site, listed_after = Random(seed), Site(), {}
    paces = {Player(): random.gauss(0, 0.4) for _ in range(size)}
    for _ in range(days):
        site.now += DAY
        for _ in range(races_a_day * size // field):
            times = {p: random.gauss(paces[p], 0.4) for p in random.sample(list(paces), field)}
            order = sorted(times, key=times.get)
            site.race([p for p in order if times[p] < 0.5], [p for p in order if times[p] >= 0.5])
            listed_after |= {p: len(p.changes) for p in order if p.listed and p not in listed_after}
    ratings = [player.rating for player in paces]
    return correlation(ratings, [-pace for pace in paces.values()]), ratings, list(listed_after.values())


@pytest.mark.parametrize("number", [1, 7])
@pytest.mark.parametrize("fresh", [False, True])
def test_new_players_who_do_not_finish_give_twenty_points_at_most_and_no_listing(number, fresh):
    owner = farm(number, solve=False, fresh=fresh)
    assert (1500 < owner.rating <= 1520, owner.listed) == (True, False)


@pytest.mark.parametrize("number", [1, 7])
def test_nor_do_new_players_who_solve_slowly_or_who_race_each_other_and_then_give_up_give_more(number):
    assert farm(number, solve=True, fresh=True).rating <= 1520
    assert farm(number, solve=False, fresh=True, training=10, races=15).rating <= 1520


@pytest.mark.parametrize("number", [1, 7])
@pytest.mark.parametrize(("fresh", "training"), [(False, 0), (True, 10)])
def test_however_much_they_solve_in_a_day_they_give_a_hundred_points_at_most(number, fresh, training):
    assert farm(number, solve=True, fresh=fresh, training=training, races=20).rating <= 1600


def test_each_further_day_of_their_solving_adds_eighty_points_at_most():
    assert 1600 < farm(7, solve=True, fresh=False, training=10, days=3).rating <= 1760


def test_a_rating_beyond_every_opponents_reach_is_not_tested_by_them():
    site, own = Site(), Player()
    own.changes["farmed"] = Change(447 / 40, 0.9)
    for _ in range(5):
        site.race([*site.trained(1), own])
    assert not own.listed


@pytest.mark.parametrize("points", [-300, 300])
def test_newcomers_move_a_settled_rating_neither_way_and_soften_no_real_loss(points):
    def after(*races):
        site, own = Site(), Player()
        own.changes["earlier"] = Change(points / 40, 0.5)
        (regular,) = site.trained(1, races=5, days=6)
        for race in races:
            site.race(race(own, regular, [Player() for _ in range(7)]))
        return own.rating

    assert after(lambda own, _, new: [own, *new], lambda own, _, new: [*new, own]) == 1500 + points
    lost = after(lambda own, regular, _: [regular, own])
    assert after(lambda own, regular, new: [regular, own, *new]) == lost < 1500 + points


@pytest.mark.parametrize("field", [2, 6, 24])
def test_a_new_club_is_listed_on_its_first_evening_and_sorted_by_skill_within_a_week(field):
    size = max(12, field)
    likeness, _, listed_after = club(0, size, field, days=1, races_a_day=15)
    assert likeness > 0.5
    assert len(listed_after) > 0.7 * size
    assert median(listed_after) <= 13
    likeness, ratings, listed_after = club(0, size, field, days=5)
    assert (likeness > 0.8, len(listed_after)) == (True, size)
    assert min(ratings) < 1400 < mean(ratings) < 1600 < max(ratings)


def test_a_solve_in_doubt_gains_nothing_takes_its_loss_and_moves_nobody_else():
    def changes(*in_doubt):
        return changes_after({str(at): Racer(at, True, [], [], doubt) for at, doubt in enumerate(in_doubt)})

    without = changes(False, False)
    assert list(changes(True, False, False).values()) == list(without.values())
    assert changes(False, False, True) == without | {"2": Change(without["1"].mu_added, 1, was_test=False)}
    assert list(changes(False, True)) == ["1"]


def test_a_rejected_solve_loses_to_each_finisher_and_wins_nothing_back_from_those_who_gave_up():
    script, quitter = Racer(1, True, [], [], in_doubt=True), Racer(3, False, [], [])
    honest = Racer(2, True, [], [])
    last = changes_after({"first": Racer(1, True, [], []), "last": honest})["last"]
    loss = forfeit("script", {"script": script, "honest": honest, "quitter": quitter})
    assert loss == Change(last.mu_added, 1, was_test=False)
    assert loss.mu_added < 0
    assert forfeit("script", {"script": script, "quitter": quitter}) is None


def test_of_the_races_that_an_earlier_release_stored_two_a_day_count_towards_a_listing():
    changes = {str(race): Change(1, 0.9) for race in range(8)}
    assert races_until_listed(changes, {race: int(race) * MINUTE for race in changes}) == 3
    assert races_until_listed(changes, {race: int(race) * DAY // 3 for race in changes}) == 0


if __name__ == "__main__":
    for way in (
        {"solve": False, "fresh": True},
        {"solve": False, "fresh": False},
        {"solve": True, "fresh": True},
        {"solve": False, "fresh": True, "training": 10},
        {"solve": True, "fresh": False},
        {"solve": True, "fresh": True, "training": 10},
        {"solve": True, "fresh": False, "training": 5, "days": 3},
    ):
        print(way, [(owner.rating, owner.listed) for owner in (farm(1, **way), farm(7, **way))])
    for field in (2, 6):
        for days in (1, 3, 7):
            likenesses, tables, listings = zip(
                *(club(seed, 12, field, days) for seed in range(20)), strict=True
            )
            print(
                f"{field} a race, day {days}: correlation {mean(likenesses):.2f},",
                f"ratings {mean(map(min, tables)):.0f} to {mean(map(max, tables)):.0f},",
                f"{mean(map(len, listings)):.1f} listed, after {median(chain(*listings))} races",
            )
