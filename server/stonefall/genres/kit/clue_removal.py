"""Takes clues away for as long as the chart stays within its grade."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from stonefall.puzzle.chart import Chart, Clue

_KEPT_OF_EACH_KIND = 2


@dataclass(frozen=True, slots=True)
class ClueRemover:
    effort: Callable[[Chart, int], int | None]
    dead_ends: Callable[[str], Mapping[str, int]]

    def grade(self, chart: Chart) -> str | None:
        limits = self.dead_ends(chart.size)
        met = self.effort(chart, max(limits.values()))
        return None if met is None else next(grade for grade, most in limits.items() if met <= most)

    def remove_clues(self, chart: Chart, order: Sequence[Clue], grade: str) -> Chart | None:
        """`chart` has all of its clues. Gives None if it is too hard even so, or ends up too easy."""
        most = self.dead_ends(chart.size)[grade]
        if self.effort(chart, most) is None:
            return None
        left = Counter(clue.kind for clue in chart.clues)
        for clue in order:
            barer = replace(chart, clues=tuple(other for other in chart.clues if other != clue))
            if left[clue.kind] > _KEPT_OF_EACH_KIND and self.effort(barer, most) is not None:
                chart = barer
                left[clue.kind] -= 1
        return replace(chart, difficulty=grade) if self.grade(chart) == grade else None
