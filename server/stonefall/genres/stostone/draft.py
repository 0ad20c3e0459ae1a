"""Goes on from a setter's walls and numbers: finds stones that suit them, and then rooms for the stones."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from stonefall.genres.kit.choosing import few, leaning
from stonefall.genres.kit.clue_removal import undecided
from stonefall.genres.kit.facts import fact, text_of
from stonefall.genres.kit.regions import regions_of, with_gaps_closed
from stonefall.genres.stostone.board import dimensions, layout_of
from stonefall.genres.stostone.candidate import Candidate, Drawn, largest_room
from stonefall.genres.stostone.generate import tightened
from stonefall.genres.stostone.masked import Grid, grid_of
from stonefall.genres.stostone.program import program
from stonefall.genres.stostone.stones import random_stones
from stonefall.puzzle.bits import around, cells_of, mask_of, parts
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import dark_cells
from stonefall.puzzle.search import leaning_answer, random_answer

_FIRST_CLAIM = 3
_WAY_TO_A_STONE = 2
_SIZE_IF_UNKNOWN = 4
_STRAIGHTENINGS_PER_CELL = 6
_MOST_LOOSE_WALLS = 3


def draft(genre: Genre, brief: Brief) -> Draft | None:
    chart, rng, grid = brief.chart, brief.rng, grid_of(*dimensions(brief.chart.size))
    if rng.random() < 0.7:
        chart = replace(chart, walls=with_gaps_closed(genre.tiling(chart.size), chart.walls, rng))
    candidate = _first_candidate(grid, Drawn.of(chart), brief)
    if candidate is None:
        return None
    candidate, _ = tightened(candidate, brief.grade, rng)
    full = _straightened(candidate, brief.grade, rng).chart(None)
    if brief.is_plain and undecided(genre, full, brief.grade):
        full = _with_loose_walls(genre, full, candidate.dark, brief)
    return Draft(replace(full, clues=chart.clues), tuple(c for c in full.clues if c not in chart.clues))


def _first_candidate(grid: Grid, drawn: Drawn, brief: Brief) -> Candidate | None:
    cells, rng = range(grid.everything.bit_count()), brief.rng
    if brief.is_plain:
        if not (further := _further_stones(drawn, rng)):
            return _in_drawn_rooms(grid, drawn, rng)
        wished = set(rng.sample(cells, len(cells) // 2))
        rules = f"divisible(C) :- cell(C, _). :- #count {{ C : further(C) }} > {further}."
    else:
        wished = set(cells_of(sum(random_stones(grid, rng))))
        rooms = (r for r in drawn.rooms if r.bit_count() > largest_room(grid) or _clues_in(r, drawn) > 1)
        rules = "".join(fact("divisible", cell) for cell in cells_of(sum(rooms)))
    rules += text_of(__package__, "dividing.lp") + "".join(_clue_facts(drawn, brief.is_plain))
    walls_alone = program(replace(drawn.chart, clues=()), drop=False)
    marks = leaning_answer(
        walls_alone + rules + leaning("dark", cells, wished), 2 * len(cells), rng.getrandbits(31)
    )
    if marks is None:
        return None
    dark, claims = mask_of(dark_cells(marks[: len(cells)])), marks[len(cells) :]
    cores = [mask_of(c for c in cells if claims[c] == clue.at + _FIRST_CLAIM) for clue in drawn.chart.clues]
    return Candidate.grown(grid, drawn, dark, [*cores, *parts(dark & ~sum(cores), drawn.joined)], rng)


def _in_drawn_rooms(grid: Grid, drawn: Drawn, rng: Random) -> Candidate | None:
    """The chart's own program is far quicker in large rooms than one that may divide them."""
    marks = random_answer(program(drawn.chart), len(drawn.joined), rng.getrandbits(31))
    return (
        Candidate.grown(grid, drawn, mask_of(dark_cells(marks)), sorted(drawn.rooms), rng) if marks else None
    )


def _clues_in(room: int, drawn: Drawn) -> int:
    return (room & drawn.clued).bit_count()


def _further_stones(drawn: Drawn, rng: Random) -> int:
    """Two clues in one room need a stone each."""
    return sum(max(0, _clues_in(room, drawn) - 1) for room in drawn.rooms) + max(0, few(rng) - 1)


def _clue_facts(drawn: Drawn, reaches_far: bool) -> Iterator[str]:
    """A clue in a large room keeps its stone close by, since the rest of that room is soon another's."""
    for clue in drawn.chart.clues:
        near = 1 << clue.at
        reach = (clue.values or (_SIZE_IF_UNKNOWN,))[0] + _WAY_TO_A_STONE
        is_alone = any(room & drawn.clued == near for room in drawn.rooms)
        for _ in range(len(drawn.joined) if reaches_far and is_alone else min(reach, len(drawn.joined))):
            near |= around(near, drawn.joined)
        yield fact("clue", clue.at)
        yield from (fact("size", clue.at, size) for size in clue.values)
        yield from (fact("near", clue.at, cell) for cell in cells_of(near))


def _straightened(candidate: Candidate, difficulty: str, rng: Random) -> Candidate:
    """With fewer walls, as long as the steps get no less far."""
    grade = "easy" if difficulty == "easy" else "medium"
    left, walls = candidate.undecided(grade), candidate.walls_to_add()
    for _ in range(_STRAIGHTENINGS_PER_CELL * candidate.movable.bit_count()):
        moved = candidate.with_cell_moved(candidate.grid.everything, rng)
        is_straighter = moved and moved.walls_to_add() < walls and moved.blemishes() <= candidate.blemishes()
        if moved and is_straighter and not moved.undecided(grade) & ~left:
            candidate, walls = moved, moved.walls_to_add()
    return candidate


def _with_loose_walls(genre: Genre, chart: Chart, dark: int, brief: Brief) -> Chart:
    """The last resort, where rooms can be neither divided nor numbered: walls that end inside a room."""
    tiling, grade = genre.tiling(chart.size), "easy" if brief.grade == "easy" else "medium"
    rooms = len(regions_of(tiling, chart.walls))
    for _ in range(_MOST_LOOSE_WALLS):
        left, passages = undecided(genre, chart, grade), layout_of(chart).passages
        sides = [(a, b) for a in cells_of(left & ~dark) for b in passages[a] if (left | dark) >> b & 1]
        walled = (
            replace(chart, walls=(*chart.walls, s)) for s in brief.rng.sample(sides, min(20, len(sides)))
        )
        whole = (other for other in walled if len(regions_of(tiling, other.walls)) == rooms)
        chart = min((chart, *whole), key=lambda other: undecided(genre, other, grade).bit_count())
    return chart
