"""Times the solver and the generator, and checks every chart that is generated."""

import argparse
import statistics
import sys
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from stonefall.genres import GENRES, MAIN_GENRE, genre_named
from stonefall.setter.generating import generate
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve

PUBLIC_LINKS = Path(__file__).parents[2] / "shared" / "stostone" / "links.txt"


def time_public_charts() -> bool:
    if not PUBLIC_LINKS.exists():
        print("The public charts are not here, so they are not timed.")
        return True
    began = time.perf_counter()
    counts = [len(solve(read_chart(link))) for link in PUBLIC_LINKS.read_text().split()]
    print(f"{len(counts)} public charts in {time.perf_counter() - began:.2f} s; solutions: {counts}")
    return set(counts) == {1}


def time_checkers() -> None:
    for genre in GENRES.values():
        example = genre.primer().example
        seconds = min(timeit.repeat(partial(genre.check, example.chart, example.marks), number=200, repeat=3))
        print(f"{genre.id}: {5 * seconds:.2f} ms to check a full {example.chart.size} board")


def time_one_chart(genre_id: str, size: str, difficulty: str, seed: int) -> tuple[float, bool]:
    began = time.perf_counter()
    chart = generate(genre_id, size, difficulty, seed)
    seconds = time.perf_counter() - began
    genre, found = genre_named(genre_id), solve(chart)
    return seconds, len(found) == 1 and not genre.check(chart, found[0]) and genre.grade(chart) == difficulty


def time_generators(genre_ids: list[str], seeds: int, processes: int) -> bool:
    print(
        "| Genre | Size | Grade | Median s | Slowest s | Unique and of its grade |\n|---|---|---|---|---|---|"
    )
    all_good = True
    with ProcessPoolExecutor(processes) as pool:
        for genre in map(genre_named, genre_ids):
            for size in genre.sizes:
                # The other genres are slower, so they get fewer seeds. Whatever is on offer gets some.
                share = 1 if genre is MAIN_GENRE else 5 if size == genre.default_size else 12
                runs_each = max(1, seeds // share)
                for difficulty in genre.difficulties(size):
                    runs = pool.map(partial(time_one_chart, genre.id, size, difficulty), range(runs_each))
                    times, good = zip(*runs, strict=True)
                    all_good &= all(good)
                    figures = (
                        f"{statistics.median(times):.2f} | {max(times):.2f} | {sum(good)} of {runs_each}"
                    )
                    print(f"| {genre.id} | {size} | {difficulty} | {figures} |", flush=True)
    return all_good


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="+", default=list(GENRES))
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--processes", type=int, default=2)
    options = parser.parse_args()
    time_checkers()
    sys.exit(
        not all([time_public_charts(), time_generators(options.genres, options.seeds, options.processes)])
    )
