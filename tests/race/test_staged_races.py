"""The stage's director, on what a stage receives of the real computers' races."""

import pytest

from tests.support.staged_races import cuts_a_minute, mean_boards, races_in, watch


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["stostone", "kurotto", "tapa-loop", "sum-star"])
def test_the_winner_of_eight_computers_is_on_screen_for_the_last_five_seconds(genre):
    races = watch(races_in(genre, "test"))
    assert [len(race.finishes) for race in races] == [8] * 20
    assert min(race.lead_in_ms() for race in races) >= 5000
    # Neither by showing everyone all the time, nor by flicking about.
    assert mean_boards(races) < 5
    assert cuts_a_minute(races) < 3
