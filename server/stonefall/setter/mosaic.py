"""A genre's tiling as a decorative picture. It is never given a chart, so it can spoil none."""

from itertools import pairwise
from random import Random

from stonefall.genres import GENRES
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.tiling import Tiling

# Whole numbers at this scale are exact enough, and keep a picture under 1 KiB.
_SCALE = 16
_FIRST_HUE = 18
_TONES = ("50% 37%", "48% 57%", "55% 80%")
_LARGEST_PIECE = 4


def mosaic(genre: Genre, size: str, seed: str) -> str:
    """Each genre has a hue of its own, and each seed a pattern."""
    tiling = genre.tiling(size)
    points = [(round(_SCALE * x), round(_SCALE * y)) for x, y in tiling.vertices]
    # Four steps round the wheel at a time, so that neighbours in a list differ.
    hue = (_FIRST_HUE + 4 * 360 * list(GENRES).index(genre.id) // len(GENRES)) % 360
    outlines = [""] * len(_TONES)
    for cell, tone in sorted(_tones(tiling, Random(seed)).items()):
        corners = [points[vertex] for vertex in tiling.cells[cell]]
        steps = " ".join(f"{x - was_x} {y - was_y}" for (was_x, was_y), (x, y) in pairwise(corners))
        outlines[tone] += "M{} {}l{}z".format(*corners[0], steps)
    paths = "".join(f'<path fill="hsl({hue} {t})" d="{d}"/>' for t, d in zip(_TONES, outlines, strict=True))
    xs, ys = zip(*points, strict=True)
    box = f"{min(xs) - 1} {min(ys) - 1} {max(xs) - min(xs) + 2} {max(ys) - min(ys) + 2}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" '
        f'stroke="hsl({hue} 70% 95%)" stroke-linejoin="round">{paths}</svg>'
    )


def _tones(tiling: Tiling, random: Random) -> dict[int, int]:
    """Grows small pieces, each of one tone."""
    tones: dict[int, int] = {}
    starts = random.sample(range(len(tiling.cells)), len(tiling.cells))
    for piece, cell in enumerate(start for start in starts if start not in tones):
        for _ in range(_LARGEST_PIECE):
            tones[cell] = piece % len(_TONES)
            cell = random.choice([other for other in tiling.neighbours[cell] if other not in tones] or [cell])
    return tones
