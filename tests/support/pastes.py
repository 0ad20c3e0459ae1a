"""The ways in which a script that has the answer can cut it into strokes."""

from itertools import groupby

from stonefall.genres import GENRES
from stonefall.puzzle.groups import groups, passages
from stonefall.puzzle.marks import UNDECIDED
from tests.support.solvers import drags


def in_parts(changes, count):
    parts = (changes[len(changes) * i // count : len(changes) * (i + 1) // count] for i in range(count))
    return [part for part in parts if part]


def _by(changes, key):
    return [list(part) for _, part in groupby(sorted(changes, key=key), key)]


def _by_area(chart, changes, areas):
    drawing = GENRES[chart.genre].draw(chart)
    area_of = {cell: index for index, area in enumerate(areas) for cell in area}
    cell_of = [*range(len(drawing.cells)), *(link[0] for link in drawing.links)]
    return _by(changes, lambda change: area_of[cell_of[change[0]]])


def cuts(chart, changes, random):
    """By name. The strokes are in reading order, unless they are scattered."""
    tiling = GENRES[chart.genre].tiling(chart.size)
    rooms = groups(range(len(tiling.cells)), passages(tiling, chart.walls))
    scattered = random.sample(changes, len(changes))
    return {
        **{f"{count} parts": in_parts(changes, count) for count in (1, 2, 3, 5, 10)},
        **{f"{count} scattered": in_parts(scattered, count) for count in (2, 3, 5, 10)},
        "rows": _by_area(chart, changes, tiling.rows),
        "rooms": _by_area(chart, changes, rooms),
        "values": _by(changes, lambda change: change[1]),
        "patches": drags(chart, changes),
        "cells": [[change] for change in changes],
    }


def padded(strokes):
    """Each but the last is undone and redone, and its first mark is then erased and made again."""
    made = []
    for stroke in strokes[:-1]:
        undo = [(slot, UNDECIDED) for slot, _ in stroke]
        made += [stroke, undo, stroke, undo[:1], stroke[:1]]
    return [*made, strokes[-1]]
