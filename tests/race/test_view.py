"""Who sees what."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.race import commands as cmd
from stonefall.race.state.feed import Tally
from tests.support.table import Table

HIDING = ["chosen", "live", "delayed", "after"]


def racing(visibility="live"):
    table = Table("ana", "ben", "cy", visibility=visibility, delay_s=10)
    table.do(cmd.Join("fan", "Fan", racing=False))
    table.start().stroke("ben", [(0, 1), (1, 2)])
    table.do(cmd.Drop("ben", 1))
    return table


def heard(table, player):
    return [line.text for line in table.view(player).chat]


@pytest.mark.parametrize("visibility", [*HIDING, "open"])
@pytest.mark.parametrize("viewer", ["ana", None])
def test_nobody_has_the_chart_before_the_start(visibility, viewer):
    table = Table("ana", visibility=visibility)
    assert table.view(viewer).drawing is None
    table.start().now -= 1
    assert (table.view(viewer).drawing, table.view(viewer).boards) == (None, {})
    table.now += 1
    assert len(table.view(viewer).drawing.cells) == 16


@pytest.mark.parametrize("visibility", HIDING)
def test_a_solving_racer_sees_counts_only(visibility):
    table = racing(visibility)
    table.wait(20_000)
    view = table.view("ana")
    assert view.boards == {}
    assert (view.racers["ben"].decided, view.racers["ben"].tally) == (2, Tally(filled=1, gaps=7, overflow=0))


@pytest.mark.parametrize("visibility", HIDING)
def test_solving_shows_everything_and_giving_up_only_what_spectators_may_see(visibility):
    table = racing(visibility)
    table.solve("ana")
    table.do(cmd.GiveUp("cy", 1))
    is_watched = visibility == "live"
    assert bool(table.view("cy").boards) == is_watched
    for player in ("ana", "cy") if is_watched else ("ana",):
        board = table.view(player).boards["ben"]
        assert (board.marks[:2], board.landing.filled) == ((1, 2), (12,))


@pytest.mark.parametrize(
    ("visibility", "shown_after_ms"),
    [("live", 0), ("delayed", 10_000), ("after", 600_000), ("chosen", 600_000)],
)
@pytest.mark.parametrize("viewer", ["fan", None])
def test_spectators_see_boards_when_the_host_chose(visibility, shown_after_ms, viewer):
    table = racing(visibility)
    if shown_after_ms:
        table.now += shown_after_ms - 1
        assert not any(any(board.marks) for board in table.view(viewer).boards.values())
        assert table.view(viewer).racers["ben"].decided == (0 if visibility == "delayed" else 2)
        table.now += 1
    assert table.view(viewer).boards["ben"].marks[:2] == (1, 2)


def test_open_boards_show_everything_to_everyone():
    table = racing("open")
    table.do(cmd.Say("fan", "top left!"))
    assert table.view("ana").boards["ben"].marks[:2] == (1, 2)
    assert heard(table, "ana") == ["top left!"]


def test_a_racer_cannot_become_a_spectator_in_mid_race():
    table = racing()
    table.do(cmd.Join("ana", "Ana", racing=False))
    assert table.view("ana").boards == {}


def test_chat_from_those_who_see_boards_is_held_until_one_finishes():
    table = racing()
    table.solve("cy")
    for player in ("fan", "cy", "ben"):
        table.do(cmd.Say(player, f"from {player}"))
    assert heard(table, "ana") == ["from ben"]
    table.solve("ana")
    assert heard(table, "ana") == ["from fan", "from cy", "from ben"]
    table.solve("ben")
    table.do(cmd.Rematch("ben", 1))
    assert len(heard(table.start(), "ben")) == 3


def test_chat_is_no_way_round_the_delay():
    table = racing("delayed")
    table.solve("cy")
    table.do(cmd.Say("cy", "the answer"))
    table.do(cmd.Say("fan", "go on"))
    assert (heard(table, None), heard(table, "ana")) == (["go on"], [])
    table.wait(10_000)
    assert (heard(table, None), heard(table, "ana")) == (["the answer", "go on"], [])


@given(
    st.permutations(range(16)), st.lists(st.integers(1, 2), min_size=1, max_size=15), st.sampled_from(HIDING)
)
def test_a_rivals_choice_of_cells_and_colours_shows_in_nothing_but_the_bar(slots, values, visibility):
    views = []
    for changes in (zip(slots, values, strict=False), ((slot, 1) for slot in range(len(values)))):
        table = Table("ana", "ben", visibility=visibility).start()
        table.stroke("ben", changes)
        views.append(table.view("ana"))
        # What the bar may tell is in tests/puzzle/test_yardstick.py.
        views[-1].racers["ben"].progress = 0
    assert views[0] == views[1]
