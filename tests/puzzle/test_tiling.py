import random
from math import cos, radians, sin, sqrt

from stonefall.puzzle.groups import borders, groups, passages
from stonefall.puzzle.tiling import from_polygons, square_grid


def hexagon(x, y):
    return [(x + cos(radians(30 + 60 * k)), y + sin(radians(30 + 60 * k))) for k in range(6)]


def test_a_square_grid_is_numbered_in_reading_order():
    grid = square_grid(3, 2)
    assert grid.rows == ((0, 1, 2), (3, 4, 5))
    assert grid.neighbours == ((1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4))
    assert (len(grid.vertices), len(grid.edges)) == (12, 17)


def test_adjacency_comes_from_any_polygons_in_any_order_and_winding():
    ring = [hexagon(sqrt(3) * cos(radians(60 * k)), sqrt(3) * sin(radians(60 * k))) for k in range(6)]
    rng = random.Random(0)
    polygons = [hexagon(0, 0), hexagon(0, 0)[::-1], *ring]
    rng.shuffle(polygons)
    tiling = from_polygons([[(x + rng.uniform(-3e-4, 3e-4), y) for x, y in cell] for cell in polygons])
    assert [len(row) for row in tiling.rows] == [2, 3, 2]
    assert tiling.neighbours[3] == (0, 1, 2, 4, 5, 6)
    assert (len(tiling.vertices), len(tiling.edges)) == (24, 30)


def test_groups_join_through_sides_and_stop_at_walls():
    grid = square_grid(3, 2)
    assert groups([0, 4, 5, 2], grid.neighbours) == [(0,), (2, 4, 5)]
    assert groups(range(6), passages(grid, borders(grid, "aababb"))) == [(0, 1, 3), (2, 4, 5)]
