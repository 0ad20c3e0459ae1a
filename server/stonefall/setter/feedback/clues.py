"""Which of a chart's clues conflict, and which are not needed. Both ground the chart only once."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.inquiry import Switches, literal
from stonefall.puzzle.marks import Marks


def switched_program(genre: Genre, chart: Chart) -> str:
    """The chart's program, in which clue number N is there only if `on(N)` is chosen.

    A clue's facts are those in which a chart with just that clue differs from one with none. So a genre
    must write a clue's facts in the same way, whichever other clues there are.
    """

    def statements(*clues: Clue) -> dict[str, None]:
        return dict.fromkeys(genre.program(replace(chart, clues=clues)).split("."))

    bare, switched, replaced = statements(), [], set()
    for number, clue in enumerate(chart.clues):
        with_clue = statements(clue)
        switched.append(f"{{on({number})}}.")
        switched += (f"{fact}:-on({number})." for fact in with_clue if fact not in bare)
        for fact in sorted(bare.keys() - with_clue.keys()):
            switched.append(f"{fact}:-not on({number}).")
            replaced.add(fact)
    rest = (part for part in genre.program(replace(chart, clues=())).split(".") if part not in replaced)
    return ".".join(rest) + "".join(switched)


def lacks_clues(genre: Genre, chart: Chart, has_time: Callable[[], bool]) -> bool:
    """Whether a chart has no answer only because its empty places count as clues."""
    if not genre.with_clues_to_come:
        return False
    return Switches(genre.program(chart) + genre.with_clues_to_come, has_time).to_blame(()) is None


def conflicts(
    genre: Genre, chart: Chart, has_time: Callable[[], bool], more_rules: str = ""
) -> Iterator[tuple[Clue, ...]]:
    """Ever smaller sets of clues that cannot all hold, in a chart with no answer. The last is minimal.

    The other clues may stay or go, since in some genres it is the lack of a clue that rules an answer out.
    """
    if not chart.clues:
        return
    switches = Switches(switched_program(genre, chart) + more_rules, has_time)
    suspects = switches.to_blame(range(len(chart.clues)))
    assert suspects is not None
    for tried in tuple(suspects):
        if tried in suspects:
            yield tuple(chart.clues[number] for number in suspects)
            if (fewer := switches.to_blame(n for n in suspects if n != tried)) is not None:
                suspects = fewer
    yield tuple(chart.clues[number] for number in suspects)


def needless(genre: Genre, chart: Chart, answer: Marks, has_time: Callable[[], bool]) -> Iterator[Clue]:
    """The clues without any one of which `answer` is still the only answer."""
    if not chart.clues:
        return
    cells = len(genre.tiling(chart.size).cells)
    another = f":- {', '.join(literal(slot, mark, cells) for slot, mark in enumerate(answer))}."
    switches = Switches(switched_program(genre, chart) + another, has_time)
    for number, clue in enumerate(chart.clues):
        others = [other for other in range(len(chart.clues)) if other != number]
        barer = replace(chart, clues=tuple(chart.clues[other] for other in others))
        if not genre.check(barer, answer) and switches.to_blame(others, off=[number]) is not None:
            yield clue
