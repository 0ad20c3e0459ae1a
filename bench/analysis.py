"""Times par, the analysis of a race of 64 and its heat map, on each genre's largest and hardest chart."""

import statistics
import time
from random import Random

from stonefall.genres import GENRES
from stonefall.live.afterwards.reviewing import REVIEW, heat_json, review_json
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.puzzle.steps import Step
from stonefall.race.picks import fixed_pick
from stonefall.race.record.sealed import SealedRound, SealedRun
from stonefall.race.state.results import Outcome, Result
from stonefall.setter.generating import generate
from stonefall.setter.par import whole_path
from stonefall.store.codec import pack_compactly

RACERS = 64


def raced(chart: Chart, path: list[Step], rng: Random, racers: int = RACERS) -> bytes:
    """Each racer follows the path a mark at a time, and stalls most where the steps are dearest."""
    marks = [(step.cost * (place == 0), mark) for step in path for place, mark in enumerate(step.changes)]
    runs = tuple(
        SealedRun(
            "m" * len(marks),
            tuple(round(300 + 1000 * cost * rng.expovariate(1)) for cost, _ in marks),
            tuple((mark,) for _, mark in marks),
        )
        for _ in range(racers)
    )
    results = tuple(Result(str(n), "", 1, sum(run.pauses_ms), "solved") for n, run in enumerate(runs))
    outcome = Outcome(1, None, 0, results, fixed_pick("fresh", chart).billing, rated=False)
    return pack_compactly(SealedRound(outcome, max(sum(run.pauses_ms) for run in runs), runs), {})


def heat_times(chart: Chart, path: list[Step]) -> str:
    """For a class of 30, and for a full room."""
    times = []
    for racers in (30, RACERS):
        record, began = raced(chart, path, Random(0), racers), time.process_time()
        heat_json(record, chart, may_search=True)
        times.append(f"{time.process_time() - began:.2f}")
    return " | ".join(times)


def chequered(side: int) -> Chart:
    """A Sto-stone far larger than any that is generated. Nearly all its rooms are dominoes."""
    cells = range(side * side)
    walls = [(cell, cell + 1) for cell in cells if (cell + 1) % side]
    walls += [(cell, cell + side) for cell in cells[:-side] if bool(cell // side % 2) != (cell in (0, side))]
    clues = tuple(Clue("number", cell, (1,)) for cell in cells if cell // side % 2 == 0)
    answer = tuple(WHITE if sum(divmod(cell, side)) % 2 else DARK for cell in cells)
    return Chart("stostone", f"{side}x{side}", tuple(walls), clues, answer=answer)


def main() -> None:
    print("| Genre | Chart | Par, s to find | One racer, median ms | All 64, s | Stalls with a step ", end="")
    print("| Heat map of 30, s | Of 64, s |")
    print("|---|---|---|---|---|---|---|---|")
    for genre in GENRES.values():
        size = max(genre.sizes, key=genre.count_cells)
        grade = genre.difficulties(size)[-1]
        chart = generate(genre.id, size, grade, 0)
        began = time.process_time()
        path = list(whole_path(chart))
        par_s = time.process_time() - began
        record, times, stalls = raced(chart, path, Random(0)), list[float](), list[bool]()
        for seat in range(RACERS):
            began = time.process_time()
            made = review_json(record, chart, seat, may_search=True)
            times.append(time.process_time() - began)
            stalls += [stall.step is not None for stall in REVIEW.validate_json(made).stalls]
        figures = f"{par_s:.2f} | {1000 * statistics.median(times):.0f} | {sum(times):.1f}"
        figures += f" | {sum(stalls)} of {len(stalls)} | {heat_times(chart, path)}"
        print(f"| {genre.name} | {size} {grade} | {figures} |", flush=True)
    for side in (32, 50):
        chart = chequered(side)
        path = [Step("", "", (mark,), (), cost=3) for mark in enumerate(chart.answer or ())]
        print(f"| Sto-stone | {chart.size} chequered | | | | | {heat_times(chart, path)} |", flush=True)


if __name__ == "__main__":
    main()
