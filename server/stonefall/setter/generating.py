"""New charts, the same ones for the same seed."""

from random import Random

from stonefall.genres import check_request, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.solving import with_answer

MOST_ATTEMPTS = 1500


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
