"""Makes a whole genre from its definition."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

from stonefall.genres.kit.clue_removal import ClueRemover
from stonefall.genres.kit.definition import Definition
from stonefall.genres.kit.facts import fact
from stonefall.puzzle import search
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.drawing import Drawing, Light, shading_drawing
from stonefall.puzzle.faults import with_their_cells
from stonefall.puzzle.genre import Fault, Figure, Genre, Primer
from stonefall.puzzle.kinds import all_cells
from stonefall.puzzle.marks import SIGNS, UNDECIDED, WHITE, Marks, with_changes
from stonefall.puzzle.tiling import Tiling

_NOT_ON_OFFER = "tiny"


def defined_genre(definition: Definition) -> Genre:
    defined = _Defined(definition)
    return Genre(
        id=definition.id,
        name=definition.name,
        sizes=defined.sizes,
        default_size=defined.sizes[0],
        rules=(*definition.rules, definition.finishing),
        credit=definition.credit,
        faults=definition.faults,
        primer=defined.primer,
        count_cells=lambda size: len(defined.tiling(size).cells),
        tiling=defined.tiling,
        validate=defined.validate,
        draw=defined.draw,
        check=defined.check,
        program=defined.program,
        difficulties=defined.difficulties,
        attempt=defined.attempt,
        grade=defined.clue_remover.grade,
    )


@cache
def _text_of(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def _fault(rule: str, blamed: set[int | Clue], drawn: list[Clue]) -> Fault:
    cells = sorted(cell for cell in blamed if isinstance(cell, int))
    return Fault(rule, tuple(cells), tuple(glyph for glyph, clue in enumerate(drawn) if clue in blamed))


class _Defined:
    def __init__(self, definition: Definition) -> None:
        self._is = definition
        self._boards = {size: cache(build) for size, build in definition.boards.items()}
        self.sizes = tuple(size for size in definition.boards if size != _NOT_ON_OFFER)
        self.clue_remover = ClueRemover(self._effort, definition.dead_ends)

    def tiling(self, size: str) -> Tiling:
        if size not in self._boards:
            raise ChartError(f"{self._is.name} has the sizes {', '.join(self.sizes)}, and not {size[:40]!r}.")
        return self._boards[size]()

    def difficulties(self, size: str) -> tuple[str, ...]:
        if size not in self.sizes:
            raise ChartError(f"{self._is.name} is generated in the sizes {', '.join(self.sizes)}.")
        return tuple(self._is.dead_ends(size))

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
                values = list(clue.values[:9])
                raise ChartError(
                    f"The {clue.kind} at {clue.at} cannot be there, or have the values {values}."
                )
            if (kind.places, clue.at) in taken:
                raise ChartError(f"There are two clues in one place, at {clue.at}.")
            taken.add((kind.places, clue.at))

    def draw(self, chart: Chart) -> Drawing:
        tiling, clues = self.tiling(chart.size), [(clue, self._is.kinds[clue.kind]) for clue in chart.clues]
        glyphs = tuple(kind.glyph(tiling, clue) for clue, kind in clues if kind.glyph)
        lights = tuple(Light(clue.at, tuple(kind.scope(tiling, clue))) for clue, kind in clues if kind.lit)
        plain = shading_drawing(chart, tiling, glyphs)
        return self._is.decorate(
            tiling, replace(plain, given=self._given(chart), trace=self._is.trace, lights=lights)
        )

    def check(self, chart: Chart, marks: Marks) -> tuple[Fault, ...]:
        at_fault = dict(self._is.check(self.tiling(chart.size), chart, marks))
        overruled = (
            clue for clue, given in self._fixed(chart) if given and given != (marks[clue.at] or WHITE)
        )
        at_fault["clue-cell"] = [*at_fault.get("clue-cell", ()), *with_their_cells(overruled)]
        drawn = [clue for clue in chart.clues if self._is.kinds[clue.kind].glyph]
        faults = (_fault(rule, set(blamed), drawn) for rule, blamed in at_fault.items())
        return tuple(fault for fault in faults if fault.cells)

    def program(self, chart: Chart) -> str:
        tiling = self.tiling(chart.size)
        facts = [f"cell(0..{len(tiling.cells) - 1}).", *self._is.facts(tiling, chart)]
        facts += (
            fact("next_to", cell, other) for cell, others in enumerate(tiling.neighbours) for other in others
        )
        facts += (fact("fixed", cell, mark) for cell, mark in enumerate(self._given(chart)) if mark)
        return (
            _text_of("stonefall.genres.kit", "common.lp")
            + _text_of(self._is.package, "rules.lp")
            + "".join(facts)
        )

    def any_answer(self, chart: Chart, further_rules: str, rng: Random) -> Marks | None:
        slots = self.draw(chart).answer_slots
        return search.random_answer(self.program(chart) + further_rules, slots, rng.getrandbits(31))

    def attempt(self, size: str, difficulty: str, rng: Random) -> Chart | None:
        draft = self._is.draft(self.tiling(size), size, rng, self)
        if draft is None:
            return None
        chart = Chart(self._is.id, size, draft.walls, (*draft.clues, *draft.kept))
        return self.clue_remover.remove_clues(chart, draft.clues, difficulty)

    def primer(self) -> Primer:
        """The example, and then its answer again with one clue at a time."""
        kept = json.loads(_text_of(self._is.package, "example.json"))
        clues = tuple(Clue(kind, at, tuple(values)) for kind, at, *values in kept["clues"])
        chart = Chart(self._is.id, kept["size"], tuple(map(tuple, kept["walls"])), clues)
        marks, tiling = tuple(map(SIGNS.index, kept["answer"])), self.tiling(chart.size)

        def figure(caption: str, shown: tuple[Clue, ...], focus: Iterable[int]) -> Figure:
            # Where a missing clue means something too, all of them have to stay.
            bare = replace(chart, clues=shown)
            return Figure(caption, chart if self.check(bare, marks) else bare, marks, focus=tuple(focus))

        figures = [figure(self._is.walls, (), ())] if self._is.walls else []
        figures += (
            figure(caption, (), lit) for caption, lit in self._is.board_figures(tiling, marks).items()
        )
        for name, kind in self._is.kinds.items():
            scopes = {clue: tuple(kind.scope(tiling, clue)) for clue in clues if clue.kind == name}
            clue = max(scopes, key=lambda clue: len(scopes[clue]))
            figures.append(figure(kind.caption, (clue,), scopes[clue]))
        return Primer(Figure("Solved", chart, marks), tuple(figures))

    def _effort(self, chart: Chart, most: int) -> int | None:
        return search.effort(self.program(chart), most)

    def _fixed(self, chart: Chart) -> list[tuple[Clue, int]]:
        """Each clue in a cell, and the mark that it gives that cell."""
        kinds = self._is.kinds
        return [(c, kinds[c.kind].mark(c)) for c in chart.clues if kinds[c.kind].places is all_cells]

    def _given(self, chart: Chart) -> Marks:
        fixed = tuple((clue.at, mark) for clue, mark in self._fixed(chart))
        return with_changes((UNDECIDED,) * len(self.tiling(chart.size).cells), fixed)
