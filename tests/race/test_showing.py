"""In a room with default settings, each racer chooses whether spectators see their board."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import UNSET

from stonefall.puzzle.marks import DARK, WHITE
from stonefall.race import commands as cmd
from stonefall.race.state.plan import PlannedMove
from tests.support.charts import SMALL, generated
from tests.support.solvers import answer_of
from tests.support.table import Table

WATCHERS = [None, "fan", "quitter"]


def racing(*showing):
    table = Table("ana", "ben", "quitter", bots=(1,))
    table.do(cmd.Join("fan", "Fan", racing=False))
    for player in showing:
        table.do(cmd.ShowBoard(player, True))
    table.start(cmd.Plans(table.room.pick.chart, (1,), ((PlannedMove(10**7, SMALL.changes),),)))
    table.do(cmd.GiveUp("quitter", 1))
    table.stroke("ana", [(0, 1), (1, 1)])
    return table


def heard(table, player):
    return [line.text for line in table.view(player).chat]


@pytest.mark.parametrize("viewer", WATCHERS)
def test_watchers_get_the_chart_and_only_the_shown_boards_with_nothing_of_the_answer(viewer):
    assert (racing().view(viewer).boards, len(racing().view(viewer).drawing.cells)) == ({}, 16)
    ((player, board),) = racing("ana").view(viewer).boards.items()
    assert (player, board.marks[:2], board.correct, board.wrong) == ("ana", (1, 1), None, UNSET)


@pytest.mark.parametrize("viewer", WATCHERS)
def test_computers_and_wrong_marks_come_once_everyone_who_is_solving_shows(viewer):
    boards = racing("ana", "ben").view(viewer).boards
    assert (set(boards), boards["ana"].wrong, boards["ana"].correct) == ({"ana", "ben", "bot-1"}, (1,), 1)


def test_the_last_solver_cannot_uncover_the_board_of_someone_who_finished_unseen():
    table = racing()
    table.solve("ben")
    table.do(cmd.ShowBoard("ana", True))
    assert set(table.view().boards) == {"ana", "bot-1"}
    assert set(table.view("ben").boards) == {"ana", "ben", "quitter", "bot-1"}
    assert table.view("ana").boards == {}


@pytest.mark.parametrize("viewer", WATCHERS)
def test_everyone_gets_every_board_at_the_end(viewer):
    table = racing()
    table.do(cmd.End("ana", 1))
    assert (len(table.view(viewer).boards), table.view(viewer).boards["ana"].wrong) == (4, (1,))


def test_the_choice_outlasts_a_rematch_and_leaving_and_is_stored_once():
    table = racing("ben")
    assert table.do(cmd.ShowBoard("ben", True)) == []
    assert table.refusal(cmd.ShowBoard("stranger", True)).code == "not-joined"
    table.do(cmd.Leave("ben"))
    table.solve("ana")
    table.do(cmd.Rematch("ana", 1))
    assert table.view().room.showing == ()
    table.do(cmd.Join("ben", "Ben"))
    assert table.view().room.showing == ("ben",)


@pytest.mark.parametrize("options", [{"visibility": "after"}, {"visibility": "after", "rated": True}])
def test_showing_does_nothing_where_boards_come_after_the_race(options):
    table = Table("ana", **options)
    table.do(cmd.ShowBoard("ana", True))
    assert table.start().view().boards == {}


def test_a_shared_board_is_shown_only_if_all_who_work_on_it_agree():
    table = Table("ana", "ben", "cy", "dee", teams="shared").start()
    table.do(cmd.ShowBoard("ana", True))
    assert table.view().boards == {}
    table.do(cmd.ShowBoard("cy", True))
    assert set(table.view().boards) == {"ana", "cy"}


def test_a_line_waits_for_those_who_see_less_than_its_author():
    table = racing()
    table.do(cmd.Say("fan", "good luck"))
    table.do(cmd.ShowBoard("ana", True))
    table.do(cmd.Say("fan", "Ana has the corner"))
    table.solve("ana")
    table.do(cmd.Say("ana", "Ben is wrong"))
    assert heard(table, "ben") == ["good luck"]
    assert heard(table, "quitter") == ["good luck", "Ana has the corner"]
    assert heard(table, "ana") == ["good luck", "Ana has the corner", "Ben is wrong"]


def test_a_spectator_gets_no_chart_while_a_racer_waits_for_head_starts_unless_all_show():
    table = Table("ana", "ben")
    table.do(cmd.GiveHeadStart("ana", "ana", 30))
    assert table.start().view().drawing is None
    for player in ("ana", "ben"):
        table.do(cmd.ShowBoard(player, True))
    assert table.view().drawing
    table.do(cmd.ShowBoard("ana", False))
    assert table.view().drawing is None
    table.wait(30_000)
    assert table.view().drawing


@given(st.permutations(range(16)), st.lists(st.integers(1, 2), min_size=1, max_size=15), st.booleans())
def test_a_hidden_boards_cells_and_colours_show_a_watcher_nothing_but_the_bar(slots, values, rival_shows):
    views = []
    for changes in (zip(slots, values, strict=False), ((slot, 1) for slot in range(len(values)))):
        table = racing(*["ana"] * rival_shows)
        table.stroke("ben", changes)
        views.append([table.view(viewer) for viewer in ("ana", *WATCHERS)])
        # What the bar may tell is in tests/puzzle/test_yardstick.py.
        for view in views[-1]:
            view.racers["ben"].progress = 0
    assert views[0] == views[1]


@given(st.data())
def test_a_failed_board_in_a_last_stretch_does_not_show_which_marks_are_wrong_or_how_many(data):
    chart, views = generated("kurotto"), []
    answer = dict(answer_of(chart))
    for wrong in (data.draw(st.sets(st.sampled_from(list(answer)), min_size=1)), {min(answer)}):
        table = Table("ana", "ben", "cy", "quitter", chart=chart, last_stretch=True).start()
        table.do(cmd.GiveUp("quitter", 1))
        table.stroke("cy", answer.items())
        table.do(cmd.React("cy", 1, "luck"))
        table.stroke("ben", (answer | {slot: DARK + WHITE - answer[slot] for slot in wrong}).items())
        views.append([table.view(viewer) for viewer in ("ana", *WATCHERS)])
        for view in views[-1]:
            assert (view.boards, view.racers["ben"].fails, view.room.stretch_from) == ({}, 1, table.now)
            assert view.racers["cy"].reaction
            view.racers["ben"].progress = 0
    assert views[0] == views[1]
