"""Random outlines, and random charts on them that have an answer."""

from dataclasses import replace

from stonefall.genres import GENRES
from stonefall.genres.kit.regions import grown_walls
from stonefall.genres.kropki_switch.board import layout_of
from stonefall.genres.kropki_switch.clues import dots_for
from stonefall.genres.omni_yajilin.board import drawn_links
from stonefall.puzzle.around import on_rays
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, digits_in
from stonefall.puzzle.search import random_answer

SHAPEABLE = {key: genre for key, genre in GENRES.items() if isinstance(genre.boards, NamedBoards)}
_CLUES_COME_AFTERWARDS = {
    "kropki-switch": "drafting.",
    "omni-yajilin": "{ clue(C) } :- cell(C), not dark(C).",
}


def random_size(genre, rng, units):
    """It grows compactly to a third more than `units`, and then loses any. So it has bays and holes."""
    lattice = genre.boards.lattice
    outline = frozenset([(rng.randint(-1, 1), rng.randint(-1, 1), rng.randrange(lattice.pieces))])
    while len(outline) < units + units // 3:
        near = sorted(lattice.addable(outline))
        some = rng.sample(near, min(3, len(near)))
        outline |= {max(some, key=lambda unit: len(outline & lattice.beside(frozenset([unit]))))}
    while len(outline) > units:
        outline -= {rng.choice(sorted(lattice.removable(outline)))}
    return genre.boards.size_of(outline)


def random_clue(genre, tiling, rng):
    """It may be one that its kind does not accept."""
    name = rng.choice(sorted(genre.kinds))
    at = rng.randrange(len(genre.kinds[name].places(tiling)))
    length = rng.choice([0, 1, 1, 1, 2])
    values = tuple(rng.randint(0, {"sum": 30, "digit": 9, "switch": 9}.get(name, 5)) for _ in range(length))
    if name == "arrow":
        values = (rng.randint(1, 3), rng.choice(tiling.neighbours[at]))
    return Clue(name, at, values)


def with_random_clues(genre, chart, rng, tries, keep=lambda _: True):
    tiling = genre.tiling(chart.size)
    for _ in range(tries):
        clue = random_clue(genre, tiling, rng)
        kind = genre.kinds[clue.kind]
        is_free = all((genre.kinds[c.kind].places, c.at) != (kind.places, clue.at) for c in chart.clues)
        if (
            is_free
            and kind.accepts(tiling, clue)
            and keep(more := replace(chart, clues=(*chart.clues, clue)))
        ):
            chart = more
    return chart


def random_chart(genre, rng, size):
    """With one of its answers, by the solver, and clues that the checker says hold. None if it has none."""
    tiling, chart = genre.tiling(size), Chart(genre.id, size)
    cells = range(len(tiling.cells))
    if genre.has_walls:
        seeds = rng.sample(cells, rng.randint(1, 1 + len(cells) // 9))
        chart = replace(chart, walls=grown_walls(tiling, ([seed] for seed in seeds), rng))
    program = genre.program(chart) + _CLUES_COME_AFTERWARDS.get(genre.id, "")
    answer = random_answer(program, genre.draw(chart).answer_slots, rng.getrandbits(31), 2000)
    if answer is None:
        return None
    if genre.id == "omni-yajilin":
        looped = {cell for link in drawn_links(tiling, answer) for cell in link}
        left = (cell for cell in cells if cell not in looped and answer[cell] != DARK)
        seen = {cell: sum(answer[other] == DARK for other in on_rays(tiling, cell)) for cell in left}
        chart = replace(chart, clues=tuple(Clue("number", cell, (count,)) for cell, count in seen.items()))
    if genre.id == "kropki-switch":
        digits = digits_in(answer)
        dots = ((at, dots_for(digits[a], digits[b])) for at, (a, b) in layout_of(tiling).pairs.items())
        chart = replace(chart, clues=tuple(Clue(kinds[0], at) for at, kinds in dots if kinds))
    tries = rng.choice([2, 5, 10]) * len(cells)
    return with_random_clues(genre, chart, rng, tries, lambda more: not genre.check(more, answer)), answer
