"""How much of a chart's reasoning a board has behind it. All of this is as secret as the answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import EMPTY_MARKS, Changes, Marks, agrees
from stonefall.puzzle.steps import Step

_LEAST_LEFT = 0.01
# A whole view asks about every board, of which few have changed.
_BOARDS_KEPT = 1024


@dataclass(frozen=True, slots=True)
class Task:
    """A step of the way to the answer, without its words."""

    cost: float
    firm: Changes
    """Its Dark cells, lines and digits, which every solver makes."""
    empty: Changes
    """Its White cells and crosses, which many keep in their heads."""
    shown_by: int | None
    """If it has no firm marks, the later task that builds on it."""


@dataclass(frozen=True, slots=True, eq=False)
class Workload:
    tasks: tuple[Task, ...]

    @classmethod
    def of(cls, drawing: Drawing, path: Iterable[Step]) -> "Workload":
        steps, tasks = list(path), []
        for place, step in enumerate(steps):
            changes = [change for change in step.changes if change[0] < drawing.answer_slots]
            firm = tuple(change for change in changes if change[1] not in EMPTY_MARKS)
            empty = tuple(change for change in changes if change[1] in EMPTY_MARKS)
            shown_by = None if firm else _built_on_by(drawing, steps, place)
            tasks.append(Task(step.cost, firm, empty, shown_by))
        return cls(tuple(tasks))


def _built_on_by(drawing: Drawing, steps: list[Step], place: int) -> int | None:
    """The first later step that reasons about its cells, or else simply the next."""
    links = dict(enumerate(drawing.links, len(drawing.cells)))
    cells = {cell for slot, _ in steps[place].changes for cell in links.get(slot, (slot,))}
    later = range(place + 1, len(steps))
    return next(
        (other for other in later if not cells.isdisjoint(steps[other].focus)), min(later, default=None)
    )


@lru_cache(maxsize=_BOARDS_KEPT)
def wrong_slots(answer: Marks, marks: Marks) -> tuple[int, ...]:
    """Pencil marks are never wrong."""
    pairs = enumerate(zip(marks, answer, strict=False))
    return tuple(slot for slot, (mark, right) in pairs if mark and mark != right and not agrees(mark, right))


@lru_cache(maxsize=_BOARDS_KEPT)
def share_left(workload: Workload, answer: Marks, marks: Marks) -> float:
    """Of an unsolved board. A wrong mark cancels an average right one, so guessing gains nothing."""
    tasks = workload.tasks
    done = [0.0] * len(tasks)
    for place in reversed(range(len(tasks))):
        task = tasks[place]
        firm, empty = (
            sum(agrees(mark, marks[slot]) for slot, mark in changes) for changes in (task.firm, task.empty)
        )
        implied = firm / len(task.firm) if task.firm else done[task.shown_by] if task.shown_by else 0
        done[place] = max(implied, (firm + empty) / (len(task.firm) + len(task.empty) or 1))
    whole = sum(task.cost for task in tasks) or 1
    passed = sum(task.cost * share for task, share in zip(tasks, done, strict=True)) / whole
    spoilt = len(wrong_slots(answer, marks)) / (sum(len(task.firm) + len(task.empty) for task in tasks) or 1)
    return round(min(1.0, max(_LEAST_LEFT, 1 - passed + spoilt)), 3)
