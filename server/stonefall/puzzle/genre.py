"""What a genre says about itself, and what the rest of the program can then ask of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from stonefall.puzzle.boards import Boards
from stonefall.puzzle.ceilings import ceilings
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.drawing import Drawing, Light, Trace, shading_drawing
from stonefall.puzzle.faults import CellsAtFault, Fault, with_their_cells
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.kinds import Kind, all_cells, validate_clues
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.local_rules import GlyphPlaces, LocalRule
from stonefall.puzzle.marks import UNDECIDED, WHITE, Marks, with_changes
from stonefall.puzzle.reasoning.path import path
from stonefall.puzzle.reasoning.reasoner import Reasoner, without_end
from stonefall.puzzle.reasoning.rule import State
from stonefall.puzzle.steps import GRADES, Step, Technique
from stonefall.puzzle.tiling import Tiling
from stonefall.puzzle.whole_rules import WholeRule
from stonefall.puzzle.yardstick import FirmMarks, Yardstick

_CHARTS_KEPT = 16
"""By each process. What is kept comes from the clues alone, and none of it ever changes."""


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Genre:
    package: str
    """Holds `primer.json`."""
    id: str
    name: str
    rules: tuple[str, ...]
    """The rules, as sentences for players."""
    on_screen: tuple[str, ...] = ()
    """Further sentences about the board's tools, which mean nothing on paper."""
    faults: Mapping[str, str]
    """What each `Fault.rule` means, as a sentence for players."""
    credit: str
    """Where the genre comes from, and what is our reading."""
    boards: Boards
    kinds: Mapping[str, Kind]
    find_faults: Callable[[Tiling, Chart, Marks], CellsAtFault]
    local_rules: Callable[[Tiling, Chart, GlyphPlaces], Iterable[LocalRule]]
    """Those of the rules that a few cells decide, for the solving aids."""
    whole_rules: Callable[[Tiling, Chart], Iterable[WholeRule]] = lambda *_: ()
    """All the other rules. A client fills the rest of a board that obeys both sorts."""
    logic: Callable[[Tiling, Chart], str]
    """The rules and the chart, for clingo. It shares no code with `find_faults`, so each tests the other."""
    reasoner: Callable[[Tiling, Chart], Reasoner]
    techniques: tuple[Technique, ...]
    """In the order in which to learn them."""
    generate: Callable[["Genre", str, str, Random], Chart | None]
    """One bounded try at a chart of a size and grade."""
    draft: Callable[["Genre", Brief], Draft | None]
    """One bounded try at choosing an answer for a chart that is begun, with the clues that would tell it."""
    firm_marks: Callable[[Drawing], FirmMarks]
    """What a racer's progress is out of. It gets only the drawing, so it cannot use the answer."""
    with_clues_to_come: str = ""
    """Where the lack of a clue is a clue too: what to add to `logic`, so that an empty place says nothing."""
    has_walls: bool = False
    trace: Trace | None = None
    size_for_newcomers: str | None = None
    decorate: Callable[[Tiling, Drawing], Drawing] = lambda _, drawing: drawing
    """Adds what goes beyond shading: lines, digits, and the board's own borders."""
    rule_figures: Callable[["Genre", Figure], Iterable[Figure]] = lambda *_: ()
    """Pictures of the rules that belong to no clue, given the example."""
    validate_first: Callable[[Chart], None] = lambda _: None
    """Raises ChartError for what `kinds` cannot see, or says less well."""
    inspect: Callable[[Chart, Marks], Landing] | None = None

    @property
    def sizes(self) -> tuple[str, ...]:
        return self.boards.offered

    @property
    def default_size(self) -> str:
        return self.boards.default

    @property
    def first_size(self) -> str:
        """The one to suggest."""
        return self.size_for_newcomers or self.default_size

    def tiling(self, size: str) -> Tiling:
        return self.boards.tiling(size)

    def count_cells(self, size: str) -> int:
        return self.boards.count_cells(size)

    def difficulties(self, size: str) -> tuple[str, ...]:
        """Raises ChartError for a size that cannot be generated."""
        self.boards.require_generated(size)
        return GRADES

    def validate(self, chart: Chart) -> None:
        """Raises ChartError for clues that make no sense."""
        self.validate_first(chart)
        tiling = self.tiling(chart.size)
        if chart.walls and not self.has_walls:
            raise ChartError(f"{self.name} has no walls or regions.")
        validate_clues(self.name, self.kinds, tiling, chart.clues)

    @lru_cache(maxsize=_CHARTS_KEPT)  # noqa: B019 - a genre lasts as long as the process
    def draw(self, chart: Chart) -> Drawing:
        tiling, clues = self.tiling(chart.size), [(clue, self.kinds[clue.kind]) for clue in chart.clues]
        glyphs = tuple(kind.glyph(tiling, clue) for clue, kind in clues if kind.glyph)
        lights = tuple(Light(clue.at, tuple(kind.scope(tiling, clue))) for clue, kind in clues if kind.lit)
        plain = shading_drawing(chart, tiling, glyphs)
        given = with_changes(plain.given, tuple((clue.at, mark) for clue, mark in self._fixed(chart)))
        rules = self.local_rules(tiling, chart, self._glyphs(chart))
        in_use = tuple(rule for rule in rules if rule.cases or rule.scope not in ("listed", "its room"))
        plain = replace(plain, whole_rules=tuple(self.whole_rules(tiling, chart)))
        return self.decorate(
            tiling, replace(plain, given=given, trace=self.trace, lights=lights, local_rules=in_use)
        )

    @lru_cache(maxsize=_CHARTS_KEPT)  # noqa: B019
    def yardstick(self, chart: Chart) -> Yardstick:
        drawing = self.draw(chart)
        return Yardstick.of(drawing, self.firm_marks(drawing), ceilings(drawing, self.tiling(chart.size)))

    def check(self, chart: Chart, marks: Marks) -> tuple[Fault, ...]:
        """At most one fault a rule. Undecided cells count as unshaded, and pencil marks are ignored."""
        at_fault = dict(self.find_faults(self.tiling(chart.size), chart, marks))
        overruled = (clue for clue, given in self._fixed(chart) if given != (marks[clue.at] or WHITE))
        at_fault["clue-cell"] = [*at_fault.get("clue-cell", ()), *with_their_cells(overruled)]
        glyphs, faults = self._glyphs(chart), []
        for rule, found in at_fault.items():
            blamed = set(found)
            if cells := sorted(cell for cell in blamed if isinstance(cell, int)):
                clues = sorted(glyphs[clue] for clue in blamed if isinstance(clue, Clue) and clue in glyphs)
                faults.append(Fault(rule, tuple(cells), tuple(clues)))
        return tuple(faults)

    def program(self, chart: Chart) -> str:
        fixed = (f"fixed({clue.at},{mark})." for clue, mark in self._fixed(chart))
        return self.logic(self.tiling(chart.size), chart) + "".join(fixed)

    @lru_cache(maxsize=_CHARTS_KEPT)  # noqa: B019
    def start(self, chart: Chart) -> tuple[Reasoner, State]:
        """The chart's reasoner, and what is given. Findings are remembered by rule, so all share the one."""
        reasoner = self.reasoner(self.tiling(chart.size), chart)
        fixed = tuple((clue.at, mark) for clue, mark in self._fixed(chart))
        return reasoner, reasoner.atoms.read(with_changes(_blank(self, chart.size), fixed))

    def grade(self, chart: Chart, has_time: Callable[[], bool] = without_end) -> str | None:
        """None if the steps do not finish it, or not in time."""
        reasoner, given = self.start(chart)
        return reasoner.within(has_time).grade(given)

    def steps(self, chart: Chart, marks: Marks, has_time: Callable[[], bool] = without_end) -> Iterator[Step]:
        """How a person could go on from marks that are right so far."""
        reasoner, _ = self.start(chart)
        return path(reasoner.within(has_time), reasoner.atoms.read(marks), self._glyphs(chart))

    def _fixed(self, chart: Chart) -> list[tuple[Clue, int]]:
        """Each clue that gives its cell a mark, and that mark."""
        in_cells = ((c, self.kinds[c.kind]) for c in chart.clues if self.kinds[c.kind].places is all_cells)
        return [(clue, mark) for clue, kind in in_cells if (mark := kind.mark(clue)) != UNDECIDED]

    def _glyphs(self, chart: Chart) -> dict[Clue, int]:
        drawn = (clue for clue in chart.clues if self.kinds[clue.kind].glyph)
        return {clue: place for place, clue in enumerate(drawn)}


@lru_cache(maxsize=32)
def _blank(genre: Genre, size: str) -> Marks:
    return genre.draw(Chart(genre.id, size)).given
