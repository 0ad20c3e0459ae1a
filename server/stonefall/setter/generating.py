"""New charts, the same ones for the same seed."""

from collections.abc import Iterator
from itertools import count
from random import Random

from stonefall.genres import check_request, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.solving import with_answer

MOST_ATTEMPTS = 1500
_MOST_REPEATS = 50


def generate(genre_id: str, size: str, difficulty: str, seed: int | str) -> Chart:
    check_request(genre_id, size, difficulty)
    genre = genre_named(genre_id)
    rng = Random(f"{genre_id} {size} {difficulty} {seed}")
    for _ in range(MOST_ATTEMPTS):
        if chart := genre.generate(genre, size, difficulty, rng):
            return with_answer(chart)
    raise ChartError(
        f"No {difficulty} {genre.name} chart of size {size} turned up in {MOST_ATTEMPTS} attempts."
    )


def distinct(genre_id: str, size: str, difficulty: str, seed: int) -> Iterator[Chart]:
    """Raises ChartError once a small size has run out of new ones."""
    made: set[Chart] = set()
    repeats = 0
    for index in count():
        chart = generate(genre_id, size, difficulty, f"{seed} {index}")
        repeats = repeats + 1 if chart in made else 0
        if repeats > _MOST_REPEATS:
            raise ChartError(f"Only {len(made)} different {difficulty} charts of size {size} turned up.")
        if chart not in made:
            made.add(chart)
            yield chart
