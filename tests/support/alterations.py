"""The ways in which someone might alter a chart, and the drafts of someone who draws one."""

from dataclasses import replace
from functools import reduce

from stonefall.genres import GENRES
from stonefall.puzzle.boards import NamedBoards
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.kinds import all_cells
from stonefall.puzzle.reshaping import reshape
from stonefall.puzzle.symmetry import symmetries


def parts_of(chart):
    """In reading order."""
    return sorted(
        [*chart.walls, *chart.clues], key=lambda part: part.at if isinstance(part, Clue) else part[0]
    )


def made_of(chart, parts):
    clues = tuple(part for part in parts if isinstance(part, Clue))
    return Chart(chart.genre, chart.size, tuple(part for part in parts if not isinstance(part, Clue)), clues)


def without(chart, random, count=1):
    parts = parts_of(chart)
    return made_of(chart, random.sample(parts, len(parts) - count))


def with_one_more(chart, random):
    genre = GENRES[chart.genre]
    tiling = genre.tiling(chart.size)
    if chart.walls:
        free = [edge.cells for edge in tiling.edges if len(edge.cells) == 2 and edge.cells not in chart.walls]
        return replace(chart, walls=(*chart.walls, random.choice(free)))
    taken = {(genre.kinds[clue.kind].places, clue.at) for clue in chart.clues}
    options = [
        made
        for clue in chart.clues
        for kind in [genre.kinds[clue.kind]]
        for at in range(len(kind.places(tiling)))
        if (kind.places, at) not in taken and kind.accepts(tiling, made := replace(clue, at=at))
    ]
    return replace(chart, clues=(*chart.clues, random.choice(options))) if options else chart


def with_one_changed(chart, random):
    genre = GENRES[chart.genre]
    options = [
        (clue, made)
        for clue in chart.clues
        for step in (-1, 1)
        if clue.values
        and genre.kinds[clue.kind].accepts(
            genre.tiling(chart.size), made := replace(clue, values=(clue.values[0] + step, *clue.values[1:]))
        )
    ]
    if not options:
        return with_one_more(without(chart, random), random)
    old, new = random.choice(options)
    return replace(chart, clues=tuple(new if clue == old else clue for clue in chart.clues))


def every_turn(chart):
    """And every mirroring."""
    genre = GENRES[chart.genre]
    tiling = genre.tiling(chart.size)

    def moved(clue, image):
        kind = genre.kinds[clue.kind]
        if kind.entry.form == "arrow":
            return Clue(clue.kind, image[clue.at], (clue.values[0], image[clue.values[1]]))
        if kind.places is all_cells:
            return replace(clue, at=image[clue.at])
        scope = {image[cell] for cell in kind.scope(tiling, clue)}
        places = (replace(clue, at=at) for at in range(len(kind.places(tiling))))
        return next(each for each in places if set(kind.scope(tiling, each)) == scope)

    for image in sorted({image for symmetry in symmetries(tiling) for image in symmetry.images}):
        walls = tuple((image[a], image[b]) for a, b in chart.walls)
        yield Chart(chart.genre, chart.size, walls, tuple(moved(clue, image) for clue in chart.clues))


def turned(chart, random):
    return random.choice(list(every_turn(chart)) or [chart])


def in_another_outline(chart, random):
    genre = GENRES[chart.genre]
    boards = genre.boards
    if not isinstance(boards, NamedBoards):
        width, height = map(int, chart.size.split("x"))
        return reshape(genre, chart, random.choice([f"{width + 1}x{height}", f"{width}x{height + 2}"]))
    outline = boards.outline(chart.size)
    for _ in range(4):
        if addable := sorted(boards.lattice.addable(outline)):
            outline |= {random.choice(addable)}
    return reshape(genre, chart, boards.size_of(outline))


def typed(chart, share, random=None):
    """In reading order, or with `random` in any."""
    parts = parts_of(chart)
    parts = random.sample(parts, len(parts)) if random else parts
    return made_of(chart, parts[: round(share * len(parts))])


def drafts_of(chart, random=None):
    """From the empty board on."""
    parts = parts_of(chart)
    parts = random.sample(parts, len(parts)) if random else parts
    return [made_of(chart, parts[:count]) for count in range(len(parts) + 1)]


ALTERATIONS = {
    "turned": turned,
    "one less": without,
    "one more": with_one_more,
    "five more": lambda chart, random: reduce(with_one_more, [random] * 5, chart),
    "three changed": lambda chart, random: reduce(with_one_changed, [random] * 3, chart),
    "one changed": with_one_changed,
    "another outline": in_another_outline,
    "changed and turned": lambda chart, random: turned(with_one_changed(chart, random), random),
    "changed, turned, another outline": lambda chart, random: in_another_outline(
        turned(with_one_changed(chart, random), random), random
    ),
    "three quarters typed": lambda chart, random: typed(chart, 0.75, random),
    "half typed": lambda chart, random: typed(chart, 0.5, random),
}
