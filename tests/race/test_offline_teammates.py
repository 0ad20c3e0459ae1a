"""On a shared board, a stroke acts on the board that its maker saw."""

from hypothesis import given, settings
from hypothesis import strategies as st

from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE
from stonefall.race import commands as cmd
from stonefall.store.codec import pack_events, unpack_events
from tests.support.table import Table


class Page:
    """A member's page: it shows its own strokes at once, and sends them when it is online."""

    def __init__(self, table, player):
        self.table, self.player, self.waiting, self.is_online = table, player, [], True
        self.hear()

    def hear(self):
        if self.is_online:
            race = self.table.room.race
            self.board, self.seen = race.seats[self.player].board, race.shared_board(self.player).version

    def write(self, action, wanted=(), own=False):
        """Gives each stored stroke, with the changes that its maker saw it make."""
        self.hear()
        if effect := self.board.effect(action, tuple(wanted)):
            self.waiting.append((action, tuple(wanted) if action == "mark" else effect, own, effect))
            self.board = self.board.after(action, effect)
        return self.come_back() if self.is_online else []

    def fill(self, slots=range(4)):
        self.hear()
        return self.write("mark", [(slot, WHITE) for slot in slots if not self.board.marks[slot]])

    def go_offline(self):
        self.hear()
        self.is_online = False
        return []

    def come_back(self):
        stored = []
        for action, changes, own, effect in self.waiting:
            seq = self.table.room.seat(self.player).pens.get("pen", 0) + 1
            (event,) = self.table.do(cmd.Stroke(self.player, 1, "pen", seq, action, changes, own, self.seen))
            stored.append((event, effect, self.seen))
        self.waiting, self.is_online = [], True
        return stored


def team(names="ab"):
    table = Table(*names, teams="shared")
    for name in names:
        table.do(cmd.Join(name, name, team=1))
    table.start()
    return table, *(Page(table, name) for name in names)


def marks(table):
    return table.room.seat("a").board.marks[:4]


def test_a_discard_spares_the_cells_that_a_teammate_has_marked_since():
    table, a, b = team()
    b.go_offline()
    b.write("mark", [(0, DARK), (1, DARK), (2, DARK)])
    a.write("mark", [(0, WHITE), (1, DARK)])
    b.write("mark", [(0, UNDECIDED), (1, UNDECIDED), (2, UNDECIDED)], own=True)
    b.come_back()
    assert marks(table) == (WHITE, DARK, UNDECIDED, UNDECIDED)


def test_a_fill_takes_only_cells_that_are_still_undecided():
    table, a, b = team()
    b.go_offline()
    b.fill()
    a.write("mark", [(1, DARK)])
    b.come_back()
    assert marks(table) == (WHITE, DARK, WHITE, WHITE)


def test_an_undo_takes_back_the_stroke_that_its_maker_saw_it_take():
    table, a, b = team()
    b.write("mark", [(3, DARK)])
    b.go_offline()
    b.write("mark", [(0, DARK)])
    a.write("mark", [(0, DARK)])
    b.write("undo")
    b.come_back()
    assert marks(table) == (DARK, UNDECIDED, UNDECIDED, DARK)


def test_a_cell_that_both_shaded_stays_when_one_undoes():
    table, a, b = team()
    a.write("mark", [(0, DARK), (3, DARK)])
    b.write("mark", [(1, DARK), (0, DARK)])
    a.write("undo")
    assert marks(table) == (DARK, DARK, UNDECIDED, UNDECIDED)
    assert unpack_events(pack_events(table.log[-2:])) == tuple(table.log[-2:])


CHANGES = st.dictionaries(st.integers(0, 3), st.integers(0, 2), min_size=1).map(lambda c: list(c.items()))
STEPS = st.one_of(
    st.tuples(st.just("write"), st.just("mark"), CHANGES),
    st.tuples(st.just("write"), st.sampled_from(["undo", "redo"])),
    st.tuples(st.just("write"), st.just("mark"), CHANGES, st.just(True)),
    st.tuples(st.sampled_from(["fill", "go_offline", "come_back"])),
)


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 2), STEPS), min_size=8, max_size=40))
def test_nobodys_stroke_changes_a_mark_that_they_had_not_seen_or_does_more_than_they_saw(steps):
    _, *pages = team("abc")
    strokes = []
    for who, (act, *arguments) in [*steps, *((who, ("come_back",)) for who in range(3))]:
        for event, effect, seen in getattr(pages[who], act)(*arguments):
            unseen = {
                slot for other in strokes[seen:] if other.player != event.player for slot, _ in other.changes
            }
            assert not unseen.intersection(dict(event.changes))
            assert dict(event.changes).keys() <= dict(effect).keys() or event.action == "mark"
            strokes.append(event)
