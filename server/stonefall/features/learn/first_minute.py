"""The chart on which a newcomer makes their first marks, and what they are asked to do on it."""

from functools import cache

from stonefall.features.learn.bodies import Guide, GuidedVerdict, Task
from stonefall.genres import MAIN_GENRE
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.groups import borders
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, Changes, Marks, with_changes
from stonefall.setter.lessons import picture_of

_ROOMS = "aaaa aaaa bbac cccc".replace(" ", "")
CHART = Chart(
    MAIN_GENRE.id,
    "4x4",
    borders(MAIN_GENRE.tiling("4x4"), _ROOMS),
    tuple(Clue("number", _ROOMS.index(room), (size,)) for room, size in zip("abc", (3, 2, 3), strict=True)),
)


def _room(letter: str) -> tuple[int, ...]:
    return tuple(cell for cell, room in enumerate(_ROOMS) if room == letter)


def _marked(value: int, *cells: int) -> Changes:
    return tuple((cell, value) for cell in cells)


_TASKS = (
    Task(
        text="Thick walls divide the board into rooms. Each room holds one stone, as large as its number. "
        "This room of two cells has a 2, so mark both cells Dark.",
        tool="dark",
        changes=_marked(DARK, 8, 9),
        focus=_room("b"),
        glyphs=(1,),
    ),
    Task(
        text="Stones never touch across a wall, so the cells beside yours stay empty. "
        "Choose White, and mark the five framed cells. You can drag.",
        tool="white",
        changes=_marked(WHITE, 4, 5, 10, 12, 13),
    ),
    Task(
        text="This room needs a stone of 3, and has just three cells left. Choose Dark, and mark them.",
        tool="dark",
        changes=_marked(DARK, 11, 14, 15),
        focus=_room("c"),
        glyphs=(2,),
    ),
    Task(
        text="The last rule: when all the stones fall, they fill the half below the dashed line exactly. "
        "Press Drop to see how far you are.",
        tool="drop",
    ),
    Task(
        text="The drop left three gaps in a row. Now on your own: where in the top room "
        "does a stone of 3 go, so that it falls into them?",
        tool="dark",
        changes=_marked(DARK, 0, 1, 2),
        focus=_room("a"),
        glyphs=(0,),
        unaided=True,
    ),
    Task(
        text="That is the place. A chart is solved once every cell is decided, so press Fill rest.",
        tool="fill",
        changes=_marked(WHITE, 3, 6, 7),
    ),
)


@cache
def guide() -> Guide:
    changes = tuple(change for task in _TASKS for change in task.changes)
    answer = with_changes((UNDECIDED,) * len(_ROOMS), changes)
    return Guide(solved=picture_of(Figure("", CHART, answer)), tasks=_TASKS, faults=MAIN_GENRE.faults)


def check(marks: Marks) -> GuidedVerdict:
    """As in a race, only a full board has its faults marked."""
    assert MAIN_GENRE.inspect is not None
    faults = () if UNDECIDED in marks else MAIN_GENRE.check(CHART, marks)
    return GuidedVerdict(faults=faults, landing=MAIN_GENRE.inspect(CHART, marks))
