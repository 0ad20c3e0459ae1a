"""New charts."""

from stonefall.genres.kit.choosing import dense_shading
from stonefall.genres.kit.clue_removal import shuffled
from stonefall.genres.tapa_loop.clues import sizes_in
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.genre import Genre

_DARK_SHARE = 0.5


def draft(genre: Genre, brief: Brief) -> Draft | None:
    tiling = genre.tiling(brief.chart.size)
    dark = dense_shading(genre, brief, _DARK_SHARE)
    if dark is None:
        return None
    clues = (Clue("window", cell, sizes_in(tiling, cell, dark)) for cell in range(len(tiling.cells)))
    # Four numbers would not fit a cell on a phone.
    return Draft(brief.chart, shuffled((clue for clue in clues if len(clue.values) < 4), brief.rng))
