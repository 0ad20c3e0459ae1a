"""Who races whom."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.quick.pairing import FILL_MS, MOST_RACERS, NEAR_ONLY_MS, Ticket, parties


def sizes(count, now, most_racers=100):
    tickets = [Ticket(str(number), 1500, 0) for number in range(count)]
    return [len(party) for party in parties(tickets, now, most_racers, 0)]


@pytest.mark.parametrize(
    ("count", "at_once", "after_filling"),
    [(1, [], []), (2, [], [2]), (7, [], [5, 2]), (8, [6], [6, 2]), (100, [6] * 16, [6] * 16 + [4])],
)
def test_a_crowd_fills_its_rooms_and_leaves_nobody_over(count, at_once, after_filling):
    assert (sizes(count, FILL_MS - 1), sizes(count, FILL_MS)) == (at_once, after_filling)


def test_a_party_is_no_larger_than_the_sites_rooms():
    assert sizes(5, FILL_MS, most_racers=2) == [2, 2]
    assert sizes(3, 60_000, most_racers=1) == [1, 1, 1]


@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 9000)), min_size=2, max_size=40))
def test_after_the_short_wait_all_but_one_have_one_party_each(waiting):
    tickets = [Ticket(str(number), rating, since) for number, (rating, since) in enumerate(waiting)]
    made = list(parties(tickets, 9000 + NEAR_ONLY_MS, 100, 0))
    seated = [ticket for party in made for ticket in party]
    assert len(set(seated)) == len(seated) >= len(tickets) - 1
    assert all(2 <= len(party) <= MOST_RACERS for party in made)
