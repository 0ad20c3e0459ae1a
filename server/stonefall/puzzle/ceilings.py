"""The most Dark cells, lines or equal digits that a few slots may hold, as the local rules state them.

A board that is right so far is above none of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.groups import adjacency, groups
from stonefall.puzzle.local_rules import LocalRule
from stonefall.puzzle.marks import DARK, DIGIT_BASE, DIGITS, LINE, WHITE
from stonefall.puzzle.progress import CellNeeds
from stonefall.puzzle.tiling import Tiling


class Ceiling(NamedTuple):
    slots: Sequence[int]
    """One that is listed twice counts twice."""
    most: int
    value: int = DARK


def ceilings(drawing: Drawing, tiling: Tiling) -> Iterator[Ceiling]:
    found = (ceiling for rule in drawing.local_rules for ceiling in _of_rule(rule, drawing, tiling))
    return (ceiling for ceiling in found if len(ceiling.slots) > ceiling.most)


def _of_rule(rule: LocalRule, drawing: Drawing, tiling: Tiling) -> Iterable[Ceiling]:
    match rule.kind, rule.scope:
        case "count", _:
            return _of_count(rule, drawing, tiling)
        case "total", "listed":
            return (_in_reach(drawing, tiling, sets[0], values[0]) for _, values, sets in rule.cases)
        case "sizes", _:
            return (Ceiling(sets[0], sum(values)) for _, values, sets in rule.cases)
        case "total", "each Dark":
            return _beside_dark(tiling, rule.values[0] - 1)
        case "sight", _:
            return (_in_sight(sets, values[0]) for _, values, sets in rule.cases)
        case "lines", _:
            return (Ceiling(links, rule.values[0], LINE) for links in CellNeeds.of(drawing).links_at)
        case "differ", _:
            return (Ceiling(sets[0], 1, DIGIT_BASE + digit) for _, _, sets in rule.cases for digit in DIGITS)
    return ()


def _of_count(rule: LocalRule, drawing: Drawing, tiling: Tiling) -> Iterable[Ceiling]:
    places: Iterable[Sequence[int]] = ()
    match rule.scope:
        case "listed":
            return (Ceiling(sets[0], (values or rule.values)[-1]) for _, values, sets in rule.cases)
        case "its room":
            room_of = {cell: room for room in _rooms(drawing, tiling) for cell in room}
            return (Ceiling(room_of[sets[0][0]], values[-1]) for _, values, sets in rule.cases)
        case "beside each Dark":
            return _beside_dark(tiling, rule.values[-1])
        case "each column":
            places = zip(*drawing.rows, strict=True)
        case "each wall":
            places = _sides(drawing, tiling, walled=True)
        case "each side":
            places = (edge.cells for edge in tiling.edges)
    return (Ceiling(cells, rule.values[-1]) for cells in places)


def _in_reach(drawing: Drawing, tiling: Tiling, cells: Sequence[int], total: int) -> Ceiling:
    """These cells and the nearest that join on to them, until there are too many for all to be Dark."""
    reached = [cell for cell in cells if drawing.given[cell] != WHITE]
    for cell in reached:
        for other in tiling.neighbours[cell]:
            if len(reached) <= total and other not in reached and drawing.given[other] != WHITE:
                reached.append(other)
    return Ceiling(reached, total)


def _in_sight(sets: Sequence[Sequence[int]], count: int) -> Ceiling:
    """If the cell and the nearest `count` others on its rays were all Dark, it would see too many."""
    nearest = [cell for ring in zip_longest(*sets[1:]) for cell in ring if cell is not None]
    return Ceiling((*sets[0], *nearest[:count]), count)


def _beside_dark(tiling: Tiling, most: int) -> Iterable[Ceiling]:
    """The cell itself takes up all the room that its neighbours have beyond `most`."""
    for cell, around in enumerate(tiling.neighbours):
        yield Ceiling((*around, *(cell,) * (len(around) - most)), len(around))


def _sides(drawing: Drawing, tiling: Tiling, *, walled: bool) -> list[tuple[int, int]]:
    walls = set(drawing.walls)
    inner = (edge for edge in tiling.edges if len(edge.cells) == 2)
    return [(edge.cells[0], edge.cells[1]) for edge in inner if (edge.ends in walls) == walled]


def _rooms(drawing: Drawing, tiling: Tiling) -> list[tuple[int, ...]]:
    cells = len(drawing.cells)
    return groups(range(cells), adjacency(cells, _sides(drawing, tiling, walled=False)))
