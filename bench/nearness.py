"""How often a copy of a chart under embargo is missed, or an honest draft is taken for one, and the cost.

For each size, half of some generated charts are under embargo, with those of the genre's other sizes. These
are altered. The other half are typed in from an empty board, in reading order and at random.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.setter.generating import distinct, generate
from stonefall.setter.nearness.index import Index
from tests.support.alterations import ALTERATIONS, drafts_of, made_of, parts_of

CHARTS = int(sys.argv[1]) if sys.argv[1:] else 12
RACES = (200, 2000)


def report(genre: str, by_size: dict[str, list[Chart]], total: Counter[str]) -> None:
    index, random = Index(), Random(0)
    for charts in by_size.values():
        for chart in charts[::2]:
            index.add(chart.fingerprint().encode(), chart)
    for size, charts in by_size.items():
        missed = Counter(
            name
            for chart in charts[::2]
            for name, alter in ALTERATIONS.items()
            if chart not in index.originals_of(alter(chart, random))
        )
        drafts = [
            draft for chart in charts[1::2] for order in (None, random) for draft in drafts_of(chart, order)
        ]
        alarms = sum(bool(index.originals_of(draft)) for draft in drafts)
        total.update({"drafts": len(drafts), "false alarms": alarms, "copies of each sort": len(charts[::2])})
        total.update({f"missed, {name}": missed[name] for name in ALTERATIONS})
        print(f"{genre} {size}: {alarms} false alarms in {len(drafts)} drafts.", end=" ")
        print(f"Of {len(charts[::2])} copies of each sort, missed {dict(missed) or 'none'}")


def time_with(races: int, charts: Sequence[Chart]) -> None:
    """Each chart under embargo is a mixture of two, since generating thousands would take too long."""
    index, random = Index(), Random(0)

    def mixture() -> Chart:
        parts = [parts_of(chart) for chart in random.sample(charts, 2)]
        return made_of(charts[0], [part for each in parts for part in each if random.random() < 0.5])  # type: ignore[no-any-return]

    held, began = [mixture() for _ in range(races)], process_time()
    for number, chart in enumerate(held):
        index.add(b"%d" % number, chart)
    adding_ms, times = 1000 * (process_time() - began) / races, []
    for draft in drafts_of(generate(charts[0].genre, charts[0].size, "easy", "a draft"), random):
        began = process_time()
        index.originals_of(draft)
        times.append(1000 * (process_time() - began))
    print(
        f"{races} races at {charts[0].genre} {charts[0].size}: {adding_ms:.2f} ms to index each. "
        f"A check takes {median(times):.1f} ms, and {max(times):.1f} at most."
    )


def main() -> None:
    total = Counter[str]()
    for genre in GENRES.values():
        by_size = {size: list(islice(distinct(genre.id, size, "easy", 0), CHARTS)) for size in genre.sizes}
        report(genre.id, by_size, total)
        for races in RACES:
            time_with(races, by_size[genre.sizes[-1]])
    for name, count in total.items():
        print(f"{name}: {count:,}")


if __name__ == "__main__":
    main()
