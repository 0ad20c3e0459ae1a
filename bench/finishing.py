"""How often "Finish it for me" reaches the asked grade, how much it adds, and how long it takes."""

import argparse
import statistics
import sys
import time
from typing import NamedTuple

from stonefall.genres import GENRES
from stonefall.jobs.finishing import finish
from stonefall.puzzle.steps import GRADES
from tests.support.unfinished import STARTS, begun, faults_of


class Run(NamedTuple):
    reached: str | None
    additions: int
    seconds: float
    faults: list[str]


def run(genre_id: str, size: str, grade: str, start: str, seed: int) -> Run:
    drawn = begun(genre_id, size, grade, start, seed)
    began = time.process_time()
    best, _ = finish(drawn, grade, seed)
    seconds = time.process_time() - began
    if best is None:
        return Run(None, 0, seconds, [])
    return Run(best.chart.difficulty, best.additions, seconds, faults_of(best, drawn, grade))


def summary(runs: list[Run], grade: str) -> str:
    good = [run.additions for run in runs if run.reached == grade]
    other = sum(run.reached not in (None, grade) for run in runs)
    seconds = [run.seconds for run in runs]
    added = f"{statistics.median(good):g}" if good else "none"
    counts = f"{len(good)}{f' (+{other})' * bool(other)} of {len(runs)}"
    return f"{counts}; {added}; {statistics.median(seconds):.1f} ({max(seconds):.1f})"


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="+", default=list(GENRES))
    parser.add_argument("--starts", nargs="+", default=STARTS, choices=STARTS)
    parser.add_argument("--grades", nargs="+", default=GRADES, choices=GRADES)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--largest", action="store_true", help="the largest generated size, not the default")
    options, is_sound = parser.parse_args(), True
    print("Runs at the grade (+ at another); median additions; median (slowest) CPU seconds.\n")
    print(f"| Genre | Start | {' | '.join(options.grades)} |\n|---|---|{'---|' * len(options.grades)}")
    for genre in (GENRES[name] for name in options.genres):
        size = max(genre.sizes, key=genre.count_cells) if options.largest else genre.default_size
        for start in options.starts:
            runs = {
                g: [run(genre.id, size, g, start, s) for s in range(options.seeds)] for g in options.grades
            }
            cells = " | ".join(summary(each, grade) for grade, each in runs.items())
            faults = {fault for each in runs.values() for run in each for fault in run.faults}
            print(f"| `{genre.id}` {size} | {start} | {cells} |", *sorted(faults), flush=True)
            is_sound &= not faults
    return is_sound


if __name__ == "__main__":
    sys.exit(not main())
