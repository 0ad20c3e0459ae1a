"""Times the solver and the generator, and checks every chart that is generated."""

import argparse
import statistics
import sys
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from stonefall.genres import GENRES, genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import with_changes
from stonefall.puzzle.primer import primer_of
from stonefall.puzzle.progress import undecided_cells
from stonefall.puzzle.reasoning.rule import forget_findings
from stonefall.puzzle.steps import GRADES, Step
from stonefall.setter.generating import generate
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import hint, solve, with_answer

PUBLIC_LINKS = Path(__file__).parents[2] / "shared" / "stostone" / "links.txt"


def time_public_charts() -> bool:
    if not PUBLIC_LINKS.exists():
        print("The public charts are not here, so they are not timed.")
        return True
    began = time.perf_counter()
    counts = [len(solve(read_chart(link))) for link in PUBLIC_LINKS.read_text().split()]
    print(f"{len(counts)} public charts in {time.perf_counter() - began:.2f} s; solutions: {counts}")
    all_explained = True
    for chart in map(with_answer, map(read_chart, PUBLIC_LINKS.read_text().split())):
        steps, seconds = hints_through(chart)
        all_explained &= all(step.grade for step in steps)
        longest = max(len(step.chain) for step in steps)
        print(f"  {chart.size}: {len(steps)} hints, of {_spread(seconds, 2)} s; longest chain {longest}")
    return set(counts) == {1} and all_explained


def time_checkers() -> None:
    for genre in GENRES.values():
        example = primer_of(genre).example
        seconds = min(timeit.repeat(partial(genre.check, example.chart, example.marks), number=200, repeat=3))
        print(f"{genre.id}: {5 * seconds:.2f} ms to check a full {example.chart.size} board")


class Run(NamedTuple):
    seconds: float
    hint_seconds: list[float]
    is_good: bool


def hints_through(chart: Chart) -> tuple[list[Step], list[float]]:
    """Each hint is timed from cold, as in a worker that has not met the chart."""
    drawing = genre_named(chart.genre).draw(chart)
    marks, steps, seconds = drawing.given, [], []
    while undecided_cells(drawing, marks):
        forget_findings()
        began = time.process_time()
        steps.append(hint(chart, marks))
        seconds.append(time.process_time() - began)
        marks = with_changes(marks, steps[-1].changes)
    return steps, seconds


def time_one_chart(genre_id: str, size: str, difficulty: str, seed: int) -> Run:
    began = time.process_time()
    chart = generate(genre_id, size, difficulty, seed)
    seconds = time.process_time() - began
    genre, found = genre_named(genre_id), solve(chart)
    steps, hint_seconds = hints_through(chart)
    grades = {step.grade for step in steps}
    is_unique = len(found) == 1 and not genre.check(chart, found[0])
    # A hint from the answer has no grade.
    is_of_grade = difficulty in grades <= set(GRADES[: GRADES.index(difficulty) + 1])
    return Run(seconds, hint_seconds, is_unique and is_of_grade and genre.grade(chart) == difficulty)


def time_generators(genre_ids: list[str], seeds: int, processes: int) -> bool:
    print(
        "CPU seconds to generate: median (slowest). A chart is good if it is unique, and hints of its grade,"
    )
    print("and of no weaker one, finish it.\n")
    print("| Genre | Size | Easy | Medium | Hard | Hint, ms | Good |\n|---|---|---|---|---|---|---|")
    all_good = True
    with ProcessPoolExecutor(processes) as pool:
        for genre in map(genre_named, genre_ids):
            for size in genre.sizes:
                by_grade = [
                    list(pool.map(partial(time_one_chart, genre.id, size, g), range(seeds))) for g in GRADES
                ]
                runs = [run for runs in by_grade for run in runs]
                times = (_spread([run.seconds for run in runs], 2) for runs in by_grade)
                hints = _spread([1000 * seconds for run in runs for seconds in run.hint_seconds], 0)
                good = sum(run.is_good for run in runs)
                all_good &= good == len(runs)
                print(
                    f"| `{genre.id}` | {size} | {' | '.join(times)} | {hints} | {good} of {len(runs)} |",
                    flush=True,
                )
    return all_good


def _spread(values: list[float], digits: int) -> str:
    return f"{statistics.median(values):.{digits}f} ({max(values):.{digits}f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="+", default=list(GENRES))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--processes", type=int, default=2)
    options = parser.parse_args()
    time_checkers()
    sys.exit(
        not all([time_public_charts(), time_generators(options.genres, options.seeds, options.processes)])
    )
