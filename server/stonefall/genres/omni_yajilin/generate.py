"""Drafts of Omni-Yajilin.

A clue cannot just be added or taken away, since the loop then has to change. So a draft lays out a loop, Dark
cells and clue cells, and lays out anew around a cell that is in doubt, until none is.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from stonefall.genres.kit.drafting import Draft, Solver
from stonefall.genres.kit.facts import fact
from stonefall.genres.omni_yajilin.board import drawn_links, links
from stonefall.puzzle.around import on_rays, windows
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, LINE, Marks
from stonefall.puzzle.search import possible_marks
from stonefall.puzzle.tiling import Tiling

ID = "omni-yajilin"

_CLUE_SHARE = (0.12, 0.24)
_DARK_SHARE = 0.14
_REPAIRS_PER_CELL = 1.5


class _Layout(NamedTuple):
    marks: Marks
    clues: tuple[Clue, ...]
    doubts: list[int]
    """Slots that another answer shades, or draws a line in."""


def dead_ends(size: str) -> dict[str, int]:
    return (
        {"easy": 8, "medium": 18, "hard": 500} if size == "large" else {"easy": 2, "medium": 7, "hard": 100}
    )


def draft(tiling: Tiling, size: str, rng: Random, solver: Solver) -> Draft | None:
    cells = len(tiling.cells)
    fewest, most = (round(share * cells) for share in _CLUE_SHARE)
    free_clues = (
        f"{fewest} {{ clue(C) : cell(C) }} {rng.randint(fewest, most)}. :- clue(C), dark(C)."
        f":- #count {{ C : dark(C) }} < {round(_DARK_SHARE * cells)}."
    )

    def lay_out(further_rules: str) -> _Layout | None:
        marks = solver.any_answer(Chart(ID, size), free_clues + further_rules, rng)
        if marks is None:
            return None
        chart = Chart(ID, size, clues=_clues(tiling, marks))
        doubts = sorted(slot for slot, value in possible_marks(solver.program(chart)) if marks[slot] != value)
        return _Layout(marks, chart.clues, doubts)

    best = lay_out("")
    for _ in range(round(_REPAIRS_PER_CELL * cells)):
        if best is None or not best.doubts:
            break
        slot = rng.choice(best.doubts)
        place = slot if slot < cells else rng.choice(links(tiling)[slot - cells])
        repaired = lay_out(_kept_outside(tiling, best.marks, _around(tiling, place)))
        if repaired and len(repaired.doubts) <= len(best.doubts):
            best = repaired
    return Draft((), kept=best.clues) if best and not best.doubts else None


def _clues(tiling: Tiling, marks: Marks) -> tuple[Clue, ...]:
    cells = range(len(tiling.cells))
    looped = {cell for link in drawn_links(tiling, marks) for cell in link}
    return tuple(
        Clue("number", cell, (sum(marks[other] == DARK for other in on_rays(tiling, cell)),))
        for cell in cells
        if cell not in looped and marks[cell] != DARK
    )


def _around(tiling: Tiling, cell: int) -> set[int]:
    return {far for near in windows(tiling)[cell] for far in (near, *tiling.neighbours[near])}


def _kept_outside(tiling: Tiling, marks: Marks, free: Collection[int]) -> str:
    cells = len(tiling.cells)
    kept = [("dark", cell) for cell in range(cells) if cell not in free]
    kept += (
        ("line", slot) for slot, (a, b) in enumerate(links(tiling), cells) if a not in free or b not in free
    )
    return "".join(f":- {'not ' * (marks[slot] in (DARK, LINE))}{fact(name, slot)}" for name, slot in kept)
