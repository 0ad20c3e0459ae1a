"""The feedback on one chart, as the editor and `stonefall check` get it."""

from typing import Literal

from pydantic import BaseModel

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.marks import Changes
from stonefall.puzzle.steps import Step

Part = Literal["answers", "open", "conflict", "grade", "needless", "path"]


class Feedback(BaseModel):
    answers: Literal[0, 1, 2] | None
    """2 means several. Null if the time limit came first."""
    open: tuple[int, ...] | None = ()
    """Exactly the slots that differ between answers. Null if the time limit came first."""
    open_so_far: tuple[int, ...] = ()
    """Only while `open` is null: the slots that were seen to differ."""
    forced: Changes = ()
    """The marks that every answer has, given ones included. With one answer, that answer."""
    conflict: tuple[Clue, ...] = ()
    """With no answer: clues that cannot all hold, whichever others are kept. None of them can be spared.

    It is empty if taking clues away cannot help: the walls, the outline or a missing clue are at fault.
    """
    lacks_clues: bool = False
    """With no answer, in a genre where an empty place is a clue too: more clues can give it one."""
    grade: str | None = None
    """With one answer, if the known steps reach it."""
    needless: tuple[Clue, ...] = ()
    """With one answer: each of these, taken away alone, leaves it the only one."""
    par_ms: int | None = None
    path: tuple[Step, ...] = ()
    """With one answer: from the given marks to that answer."""
    hardest: int | None = None
    """The place in `path` of its hardest step."""
    left_out: tuple[Part, ...] = ()
    """What a brief check has not looked for. `path` stands for `par_ms` and `hardest` too."""
    cut_short: tuple[Part, ...] = ()
    """What the time limit stopped. `conflict` may then be too long, and `needless` and `forced` too short."""
    warning: str | None = None
    """That the chart's author changed the rules. The feedback is for the standard ones."""
    made_practice: str | None = None
    """The kind of timed attempt that this check has turned into practice, by counting as a hint."""
