"""A chart in the making. Its answer stays fixed while White cells change rooms and numbers come and go."""

from dataclasses import dataclass, replace
from random import Random

from stonefall.genres.stostone.board import GENRE_ID, NUMBER, layout_of
from stonefall.genres.stostone.masked import Area, Grid, MaskedChart
from stonefall.genres.stostone.steps import masked_reasoner
from stonefall.puzzle.bits import around, cells_of, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.groups import borders
from stonefall.puzzle.tiling import square_grid


@dataclass(frozen=True, slots=True)
class Drawn:
    """What a setter has drawn, which stays."""

    chart: Chart
    joined: tuple[int, ...]
    """Each cell's neighbours that no wall parts from it."""
    rooms: frozenset[int]
    clued: int

    @classmethod
    def of(cls, chart: Chart) -> "Drawn":
        layout = layout_of(chart)
        rooms = frozenset(mask_of(region.cells) for region in layout.regions)
        return cls(chart, tuple(map(mask_of, layout.passages)), rooms, mask_of(c.at for c in chart.clues))


@dataclass(frozen=True, slots=True)
class Candidate:
    grid: Grid
    dark: int
    areas: tuple[Area, ...]
    drawn: Drawn

    @classmethod
    def around(cls, grid: Grid, stones: list[int], rng: Random) -> "Candidate":
        blank = Chart(GENRE_ID, f"{grid.width}x{2 * grid.half}")
        return cls.grown(grid, Drawn.of(blank), sum(stones), stones, rng)

    @classmethod
    def grown(cls, grid: Grid, drawn: Drawn, dark: int, cores: list[int], rng: Random) -> "Candidate":
        """Grows a numbered room from each core, which holds a stone and perhaps the way to a drawn number."""
        rooms, reach = list(cores), [around(core, drawn.joined) for core in cores]
        while free := grid.everything & ~sum(rooms):
            growing = [index for index in range(len(rooms)) if reach[index] & free]
            index = min(growing, key=lambda index: rooms[index].bit_count() * rng.random())
            cell = rng.choice(list(cells_of(reach[index] & free)))
            rooms[index] |= 1 << cell
            reach[index] |= drawn.joined[cell]
        unknown = mask_of(clue.at for clue in drawn.chart.clues if not clue.values)
        areas = (Area(room, None if room & unknown else (room & dark).bit_count()) for room in rooms)
        return cls(grid, dark, tuple(areas), drawn)

    @property
    def movable(self) -> int:
        """The White cells that may change rooms."""
        made = sum(area.cells for area in self.areas if area.cells not in self.drawn.rooms)
        return made & ~self.dark & ~self.drawn.clued

    def undecided(self, grade: str) -> int:
        room_at = self._room_at() if self.drawn.chart.walls else []
        inner = [(a, b) for a, b in self.drawn.chart.walls if room_at[a] == room_at[b]]
        dark, white = masked_reasoner(MaskedChart(self.grid, self.areas, inner)).settle(grade, (0, 0))
        return self.grid.everything & ~dark & ~white

    def blemishes(self) -> int:
        """One-cell rooms, and the cells by which rooms are too large. A setter's own rooms have none."""
        sizes = [area.cells.bit_count() for area in self.areas if area.cells not in self.drawn.rooms]
        return sizes.count(1) + sum(max(0, size - largest_room(self.grid)) for size in sizes)

    def walls_to_add(self) -> int:
        return sum((self.drawn.joined[c] & ~room).bit_count() for c, room in enumerate(self._room_at())) // 2

    def with_cell_moved(self, among: int, rng: Random) -> "Candidate | None":
        """Gives a White cell to a neighbouring room, unless that would cut its own room in two."""
        movable, joined = self.movable, self.drawn.joined
        if not movable:
            return None
        place = rng.choice(list(cells_of(among & movable or movable)))
        cell = 1 << place
        giver = next(area for area in self.areas if area.cells & cell)
        takers = [area for area in self.areas if area.cells & joined[place] and area != giver]
        if not takers or next(parts(giver.cells ^ cell, joined)) != giver.cells ^ cell:
            return None
        changed = (giver, rng.choice(takers))
        areas = (area._replace(cells=area.cells ^ cell) if area in changed else area for area in self.areas)
        return replace(self, areas=tuple(areas))

    def without_number(self, index: int) -> "Candidate":
        areas = (*self.areas[:index], self.areas[index]._replace(number=None), *self.areas[index + 1 :])
        return replace(self, areas=areas)

    def chart(self, difficulty: str | None) -> Chart:
        drawn, tiling = self.drawn.chart, square_grid(self.grid.width, 2 * self.grid.half)
        numbered = ((cells, n) for cells, n, _ in self.areas if n and not cells & self.drawn.clued)
        clues = (*drawn.clues, *(Clue(NUMBER, next(cells_of(cells)), (n,)) for cells, n in numbered))
        walls = drawn.walls + borders(tiling, self._room_at())
        return replace(drawn, walls=walls, clues=clues, difficulty=difficulty)

    def _room_at(self) -> list[int]:
        room_at = {cell: area.cells for area in self.areas for cell in cells_of(area.cells)}
        return [room_at[cell] for cell in range(len(room_at))]


def largest_room(grid: Grid) -> int:
    return min(12, max(6, grid.everything.bit_count() // 4))
