"""A chart in the making. Its answer stays fixed while White cells change rooms and numbers come and go."""

from dataclasses import dataclass, replace
from random import Random

from stonefall.genres.stostone.board import GENRE_ID, NUMBER
from stonefall.genres.stostone.masked import Area, Grid, MaskedChart
from stonefall.genres.stostone.steps import masked_reasoner
from stonefall.puzzle.bits import cells_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.groups import borders
from stonefall.puzzle.tiling import square_grid


@dataclass(frozen=True, slots=True)
class Candidate:
    grid: Grid
    dark: int
    areas: tuple[Area, ...]

    @classmethod
    def around(cls, grid: Grid, stones: list[int], rng: Random) -> "Candidate":
        """Grows a numbered room around each stone."""
        rooms = list(stones)
        while free := grid.everything & ~sum(rooms):
            growing = [index for index, room in enumerate(rooms) if grid.touching(room) & free]
            index = min(growing, key=lambda index: rooms[index].bit_count() * rng.random())
            rooms[index] |= 1 << rng.choice(list(cells_of(grid.touching(rooms[index]) & free)))
        return cls(grid, sum(stones), tuple(Area(room, (room & sum(stones)).bit_count()) for room in rooms))

    @property
    def largest_room(self) -> int:
        return min(12, max(6, self.grid.everything.bit_count() // 4))

    def undecided(self, grade: str) -> int:
        dark, white = masked_reasoner(MaskedChart(self.grid, self.areas)).settle(grade, (0, 0))
        return self.grid.everything & ~dark & ~white

    def blemishes(self) -> int:
        """One-cell rooms, and the cells by which rooms are too large."""
        sizes = [area.cells.bit_count() for area in self.areas]
        return sizes.count(1) + sum(max(0, size - self.largest_room) for size in sizes)

    def with_cell_moved(self, among: int, rng: Random) -> "Candidate | None":
        """Gives a White cell to a neighbouring room, unless that would cut its own room in two."""
        cell = 1 << rng.choice(list(cells_of(among & ~self.dark or self.grid.everything & ~self.dark)))
        giver = next(area for area in self.areas if area.cells & cell)
        takers = [area for area in self.areas if area.cells & self.grid.touching(cell) and area != giver]
        if not takers or next(parts(giver.cells ^ cell, self.grid.neighbours)) != giver.cells ^ cell:
            return None
        changed = (giver, rng.choice(takers))
        areas = (area._replace(cells=area.cells ^ cell) if area in changed else area for area in self.areas)
        return replace(self, areas=tuple(areas))

    def without_number(self, index: int) -> "Candidate":
        areas = (*self.areas[:index], self.areas[index]._replace(number=None), *self.areas[index + 1 :])
        return replace(self, areas=areas)

    def chart(self, difficulty: str) -> Chart:
        width, height = self.grid.width, 2 * self.grid.half
        room_at = {cell: area.cells for area in self.areas for cell in cells_of(area.cells)}
        walls = borders(square_grid(width, height), [room_at[cell] for cell in sorted(room_at)])
        clues = (Clue(NUMBER, next(cells_of(cells)), (number,)) for cells, number, _ in self.areas if number)
        return Chart(GENRE_ID, f"{width}x{height}", walls, tuple(clues), difficulty=difficulty)
