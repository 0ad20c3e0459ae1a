"""Makes a whole genre from a shading genre's definition."""

import json
from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

from stonefall.genres.shading.carving import carve, grade_by_effort
from stonefall.genres.shading.definition import Dark, Definition, all_cells
from stonefall.genres.shading.facts import fact
from stonefall.puzzle import search
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.drawing import Drawing, shading_drawing
from stonefall.puzzle.genre import Fault, Figure, Genre, Primer
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, Marks, dark_cells, with_changes
from stonefall.puzzle.tiling import Tiling

_NOT_ON_OFFER = "tiny"


def shading_genre(definition: Definition) -> Genre:
    shading = _Shading(definition)
    return Genre(
        id=definition.id,
        name=definition.name,
        sizes=shading.sizes,
        default_size=shading.sizes[0],
        rules=(*definition.rules, "Mark every other cell White to finish."),
        credit=definition.credit,
        faults=definition.faults,
        primer=shading.primer,
        count_cells=lambda size: len(shading.tiling(size).cells),
        tiling=shading.tiling,
        validate=shading.validate,
        draw=shading.draw,
        check=shading.check,
        program=shading.program,
        difficulties=shading.difficulties,
        attempt=shading.attempt,
        grade=lambda chart: grade_by_effort(chart, shading.effort),
    )


@cache
def _text_of(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


class _Shading:
    def __init__(self, definition: Definition) -> None:
        self._is = definition
        self._boards = {size: cache(build) for size, build in definition.boards.items()}
        self.sizes = tuple(size for size in definition.boards if size != _NOT_ON_OFFER)

    def tiling(self, size: str) -> Tiling:
        if size not in self._boards:
            raise ChartError(f"{self._is.name} has the sizes {', '.join(self.sizes)}, and not {size[:40]!r}.")
        return self._boards[size]()

    def difficulties(self, size: str) -> tuple[str, ...]:
        if size not in self.sizes:
            raise ChartError(f"{self._is.name} is generated in the sizes {', '.join(self.sizes)}.")
        return self._is.grades

    def validate(self, chart: Chart) -> None:
        tiling, taken = self.tiling(chart.size), set()
        if chart.walls and not self._is.walls:
            raise ChartError(f"{self._is.name} has no walls or regions.")
        for clue in chart.clues:
            kind = self._is.kinds.get(clue.kind)
            if kind is None:
                raise ChartError(
                    f"{self._is.name} has the clues {', '.join(self._is.kinds)}, and no {clue.kind!r}."
                )
            if not 0 <= clue.at < len(kind.places(tiling)):
                raise ChartError(f"A {clue.kind} is at {clue.at}, which this board does not have.")
            if not kind.accepts(tiling, clue):
                raise ChartError(
                    f"The {clue.kind} at {clue.at} cannot have the values {list(clue.values[:9])}."
                )
            if (kind.places, clue.at) in taken:
                raise ChartError(f"There are two clues in one place, at {clue.at}.")
            taken.add((kind.places, clue.at))

    def draw(self, chart: Chart) -> Drawing:
        tiling = self.tiling(chart.size)
        glyphs = tuple(self._is.kinds[clue.kind].glyph(tiling, clue) for clue in chart.clues)
        return replace(shading_drawing(chart, tiling, glyphs), given=self._given(chart), trace=self._is.trace)

    def check(self, chart: Chart, marks: Marks) -> tuple[Fault, ...]:
        dark = frozenset(dark_cells(marks))
        blame = dict(self._is.blame(self.tiling(chart.size), chart, dark))
        blame["clue-cell"] = [
            c for c, mark in enumerate(self._given(chart)) if mark and (mark == DARK) != (c in dark)
        ]
        faults = (Fault(rule, tuple(sorted(set(cells)))) for rule, cells in blame.items())
        return tuple(fault for fault in faults if fault.cells)

    def program(self, chart: Chart) -> str:
        tiling = self.tiling(chart.size)
        facts = [f"cell(0..{len(tiling.cells) - 1}).", *self._is.facts(tiling, chart)]
        facts += (
            fact("next_to", cell, other) for cell, others in enumerate(tiling.neighbours) for other in others
        )
        facts += (fact("fixed", cell, mark) for cell, mark in enumerate(self._given(chart)) if mark)
        return (
            _text_of("stonefall.genres.shading", "common.lp")
            + _text_of(self._is.package, "rules.lp")
            + "".join(facts)
        )

    def effort(self, chart: Chart, most: int) -> int | None:
        return search.effort(self.program(chart), len(self.tiling(chart.size).cells), most)

    def attempt(self, size: str, difficulty: str, rng: Random) -> Chart | None:
        tiling = self.tiling(size)

        def any_answer(chart: Chart, further_rules: str) -> Dark | None:
            marks = search.random_answer(
                self.program(chart) + further_rules, len(tiling.cells), rng.getrandbits(31)
            )
            return frozenset(dark_cells(marks)) if marks else None

        draft = self._is.draft(tiling, size, rng, any_answer)
        if draft is None:
            return None
        return carve(
            Chart(self._is.id, size, draft.walls, tuple(draft.clues)), draft.clues, difficulty, self.effort
        )

    def primer(self) -> Primer:
        """The example, and then its answer again with one clue at a time."""
        kept = json.loads(_text_of(self._is.package, "example.json"))
        clues = tuple(Clue(kind, at, tuple(values)) for kind, at, *values in kept["clues"])
        chart = Chart(self._is.id, kept["size"], tuple(map(tuple, kept["walls"])), clues)
        marks, tiling = (
            tuple(DARK if sign == "#" else WHITE for sign in kept["answer"]),
            self.tiling(chart.size),
        )
        figures = [Figure(self._is.walls, replace(chart, clues=()), marks)] if self._is.walls else []
        for name, kind in self._is.kinds.items():
            clue = max((c for c in clues if c.kind == name), key=lambda c: len(list(kind.scope(tiling, c))))
            focus = tuple(kind.scope(tiling, clue))
            figures.append(Figure(kind.caption, replace(chart, clues=(clue,)), marks, focus=focus))
        return Primer(Figure("Solved", chart, marks), tuple(figures))

    def _given(self, chart: Chart) -> Marks:
        kinds = self._is.kinds
        fixed = tuple((c.at, kinds[c.kind].fixes) for c in chart.clues if kinds[c.kind].places is all_cells)
        return with_changes((UNDECIDED,) * len(self.tiling(chart.size).cells), fixed)
