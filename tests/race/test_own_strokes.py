import pytest

from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.race import commands as cmd
from tests.support.table import Table


@pytest.mark.parametrize(("teams", "left"), [("shared", WHITE), ("off", UNDECIDED)])
def test_a_stroke_on_ones_own_marks_skips_what_a_teammate_wrote_last(teams, left):
    table = Table("a", "b", teams=teams)
    if teams == "shared":
        table.do(cmd.Join("b", "B", team=1))
    table.start()
    table.stroke("a", ((0, DARK), (1, DARK)))
    table.stroke("b", ((1, WHITE),))
    table.do(
        cmd.Stroke("a", table.room.round, "other", 1, "mark", ((0, UNDECIDED), (1, UNDECIDED)), own=True)
    )
    assert table.room.seat("a").board.marks[:2] == (UNDECIDED, left)
