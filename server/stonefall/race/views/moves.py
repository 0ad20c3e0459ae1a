"""Strokes as a few small numbers each, for those who watch. docs/protocol.md has the format.

A row is made from the difference between what a viewer has and what they may now see, so it can hold nothing
that a view does not. A difference that rows cannot tell is left in the view, for the next update to carry.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import compress, count
from operator import ne
from typing import Literal

from stonefall.race.state.race import Race
from stonefall.race.views.view import BoardView, Progress, View, board_in, progress_in

ONE_DECIDED, ONE_CORRECT, WRONG, SLOT, PROGRESS, LEFT, COUNTS, NOT_ACTIVE = (1 << bit for bit in range(8))

# A row takes five bytes, and a slot of a whole board takes one.
_SLOTS_FOR_A_ROW = 5
_ROWS_ALWAYS_WORTH_IT = 32


@dataclass(slots=True)
class Moves:
    """Rows of numbers, end to end. Each has a racer, a time, flags, and what those flags announce."""

    of: list[int]
    type: Literal["moves"] = "moves"


def play(view: View, moves: Iterable[tuple[str, Race]], with_counts: bool) -> Moves:
    """Brings `view` forward in place. Each move is a racer, and the race just after their board changed.

    Without counts, `view.racers` stays as it is.
    """
    numbers = {player: number for number, player in enumerate(sorted(view.racers))}
    time = max((racer.active_at or 0 for racer in view.racers.values()), default=0)
    rows: list[int] = []
    for player, race in moves:
        was, old = view.racers[player], view.boards.get(player)
        racer = progress_in(view, race, player) if with_counts else was
        new = old and board_in(view, race, player)
        tails = _rows_between(was, racer, old, new) if _only_marked(was, racer, old, new) else ()
        for flags, *rest in tails:
            if racer.active_at is None or racer.active_at == was.active_at:
                rows += numbers[player], 0, flags | NOT_ACTIVE, *rest
            else:
                rows += numbers[player], racer.active_at - time, flags, *rest
                time = racer.active_at
        if tails:
            view.racers[player] = racer
            if new:
                view.boards[player] = new
    return Moves(rows)


def _only_marked(was: Progress, racer: Progress, old: BoardView | None, new: BoardView | None) -> bool:
    if old and new and (old.drops, old.landing) != (new.drops, new.landing):
        return False
    return racer == replace(was, decided=racer.decided, progress=racer.progress, active_at=racer.active_at)


def _rows_between(
    was: Progress, racer: Progress, old: BoardView | None, new: BoardView | None
) -> list[list[int]]:
    """From their flags on: one for each slot, of which the last also has the counts."""
    rows, correct, fall = [], 0, 0
    if old and new:
        slots, wrong = list(compress(count(), map(ne, old.marks, new.marks))), set(new.wrong or ())
        if len(slots) > max(_ROWS_ALWAYS_WORTH_IT, len(new.marks) // _SLOTS_FOR_A_ROW):
            return []
        rows = [[SLOT | WRONG * (slot in wrong), slot, new.marks[slot]] for slot in slots]
        correct = (new.correct or 0) - (old.correct or 0)
        fall = round(1000 * ((old.left or 0) - (new.left or 0)))
    if not rows:
        if was == racer:
            return []
        rows = [[0]]
    last, decided = rows[-1], racer.decided - was.decided
    for flag, change in (PROGRESS, round(100 * (racer.progress - was.progress))), (LEFT, fall):
        if change:
            last[0] |= flag
            last.append(change)
    if {decided, correct} <= {0, 1}:
        last[0] |= ONE_DECIDED * decided | ONE_CORRECT * correct
    else:
        last[0] |= COUNTS
        last += decided, correct
    return rows
