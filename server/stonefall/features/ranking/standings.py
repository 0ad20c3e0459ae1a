"""A table as it is shown. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from stonefall.features.ranking.bodies import LeftOut
from stonefall.race.scoring.ranking import places


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    player: str
    name: str
    time_ms: int
    code: str | None
    """The room of the run. Its replay opens only for those who have solved the chart."""


class Entry(NamedTuple):
    rank: int
    player: str
    name: str
    score: float
    note: str | None = None

    def as_time(self) -> Row:
        return Row(self.rank, self.player, self.name, int(self.score), self.note)


class Standings(NamedTuple):
    size: int
    top: tuple[Entry, ...]
    you: Entry | None
    left_out: LeftOut

    @property
    def winners(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.top if entry.rank == 1)


class Sheet(NamedTuple):
    """What a feature supplies for a small table. The lowest score is best."""

    scores: Mapping[str, float]
    removed: frozenset[str] = frozenset()
    """Those who have lost a time that had counted."""
    notes: Mapping[str, str] = {}


@dataclass(frozen=True, slots=True)
class Circle:
    """Ranks some people among themselves, in any number of tables, under the same names in each."""

    names: Mapping[str, str]
    disqualified: frozenset[str]
    viewer: str | None

    def counted(self, sheet: Sheet) -> dict[str, float]:
        return {player: score for player, score in sheet.scores.items() if player in self.names}

    def left_out(self, *sheets: Sheet) -> LeftOut:
        """Of a table that is made from these."""
        out = {player for sheet in sheets for player in self.disqualified if player in sheet.scores}
        removed = {player for sheet in sheets for player in sheet.removed}
        return LeftOut(len(out), len(removed), self.viewer in out)

    def rank(self, sheet: Sheet) -> Standings:
        scores = self.counted(sheet)
        entries = {
            player: Entry(rank, player, self.names[player], scores[player], sheet.notes.get(player))
            for player, rank in places(scores).items()
        }
        return Standings(
            len(entries), tuple(entries.values()), entries.get(self.viewer or ""), self.left_out(sheet)
        )
