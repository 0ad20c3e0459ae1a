"""The checks that a chart passes whichever format it came in."""

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.puzzle.tiling import Tiling

MAX_CELLS = 2500


def tiling_within(genre_id: str, size: str, max_cells: int) -> Tiling:
    """Measures before it builds, so that an absurd size costs nothing."""
    genre = genre_named(genre_id)
    cells = genre.count_cells(size)
    if cells > max_cells:
        raise ChartError(f"This chart has {cells:,} cells, and the limit is {max_cells:,} cells.")
    return genre.tiling(size)


def vetted(chart: Chart, tiling: Tiling) -> Chart:
    require_walls_between_neighbours(chart, tiling)
    genre_named(chart.genre).validate(chart)
    return chart


def require_walls_between_neighbours(chart: Chart, tiling: Tiling) -> None:
    for a, b in chart.walls:
        if not (0 <= a < len(tiling.cells) and b in tiling.neighbours[a]):
            raise ChartError(f"There is a wall between cells {a} and {b}, which are not neighbours.")
