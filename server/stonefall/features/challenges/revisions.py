"""A published chart's revisions, and what each correction changed. Pure."""

from dataclasses import dataclass, replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, Clue
from stonefall.race.state.pick import Billing


@dataclass(frozen=True, slots=True)
class Correction:
    """Anyone may read it before they start, so it has counts, and no place or value."""

    board_changed: bool = False
    """It has another size or outline. Cells then have other numbers, so nothing is counted."""
    clues_added: int = 0
    clues_removed: int = 0
    clues_changed: int = 0
    walls_added: int = 0
    walls_removed: int = 0
    same_answer: bool | None = None
    """Null unless both charts have one answer, on the same board."""


@dataclass(frozen=True, slots=True)
class Revision:
    number: int
    at: int
    fingerprint: str
    billing: Billing
    """Its title and author are the challenge's, and so are not kept here."""
    table: int
    """The number of the first revision that had this chart. The same chart has the same table."""
    note: str = ""
    correction: Correction | None = None


def correction_between(old: Chart, new: Chart) -> Correction:
    """They are of one genre."""
    if _board_of(old) != _board_of(new):
        return Correction(board_changed=True)
    before, after = _clues_by_place(old), _clues_by_place(new)
    return Correction(
        clues_added=len(after.keys() - before.keys()),
        clues_removed=len(before.keys() - after.keys()),
        clues_changed=sum(before[place] != after[place] for place in before.keys() & after.keys()),
        walls_added=len(set(new.walls).difference(old.walls)),
        walls_removed=len(set(old.walls).difference(new.walls)),
        same_answer=old.answer == new.answer if old.answer and new.answer else None,
    )


def _board_of(chart: Chart) -> str:
    return replace(chart, walls=(), clues=()).fingerprint()


def _clues_by_place(chart: Chart) -> dict[tuple[object, int], Clue]:
    kinds = genre_named(chart.genre).kinds
    return {(kinds[clue.kind].places, clue.at): clue for clue in chart.clues}
