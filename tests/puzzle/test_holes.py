"""A gap in a board is filled in if it could be taken for a cell."""

from itertools import product

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.holes import small_holes
from stonefall.puzzle.reshaping import size_after
from stonefall.puzzle.tiling import from_polygons
from stonefall.setter.formats.svg import write_svg


def square(x, y):
    return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)


@pytest.mark.parametrize(
    ("gone", "filled"),
    [
        ([], []),
        ([(0, 2)], []),
        ([(2, 2)], [(2, 2)]),
        ([(1, 1), (2, 2)], [(1, 1), (2, 2)]),
        ([(0, 0), (1, 1)], [(1, 1)]),
        (list(product((1, 2, 3), repeat=2)), []),
    ],
    ids=["whole", "bay", "hole", "two that meet at a corner", "one that meets the outside", "large"],
)
def test_small_holes_are_found_and_bays_and_large_ones_are_not(gone, filled):
    tiling = from_polygons(square(*place) for place in product(range(5), repeat=2) if place not in gone)
    assert set(map(frozenset, small_holes(tiling))) == {frozenset(square(*place)) for place in filled}


def test_a_hole_is_black_in_a_picture():
    genre = GENRES["kurokuron"]
    chart = Chart(genre.id, size_after(genre, "small", remove=[(0, 0)]))
    [hole] = genre.draw(chart).holes
    assert len(hole) == 6
    assert f'<path d="M{"L".join(f"{x:.4g} {y:.4g}" for x, y in hole)}"/>' in write_svg(chart)
