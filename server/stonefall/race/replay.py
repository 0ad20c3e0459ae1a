"""A finished round, read again from its log."""

from dataclasses import dataclass

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Landing
from stonefall.puzzle.marks import Changes
from stonefall.puzzle.progress import count_correct, count_decided
from stonefall.race import events as ev
from stonefall.race.apply import apply
from stonefall.race.state.packing import unpacked
from stonefall.race.state.race import Race
from stonefall.race.state.results import Result
from stonefall.race.state.room import Room


@dataclass(frozen=True, slots=True)
class Move:
    """A stroke, or with a `landing` a drop."""

    ms: int
    changes: Changes
    landing: Landing | None
    decided: int
    correct: int | None


@dataclass(frozen=True, slots=True)
class Run:
    result: Result
    moves: tuple[Move, ...]
    stopped_ms: int | None = None
    """When the racer gave up, left or was removed."""


@dataclass(frozen=True, slots=True)
class Replay:
    drawing: Drawing
    length_ms: int
    runs: tuple[Run, ...]


class Recorder:
    """Takes a log's events one by one, until it has the round that is wanted."""

    def __init__(self, round_number: int) -> None:
        self.room: Room | None = None
        self._round = round_number
        self._moves: dict[str, list[Move]] = {}

    def take(self, event: ev.Event) -> Replay | None:
        room = self.room = apply(self.room, event)
        race = room.race
        if race is None or room.round != self._round:
            return None
        if isinstance(event, ev.Stroked | ev.Dropped | ev.Solved):
            moves, marks = self._moves.setdefault(event.player, []), race.seats[event.player].board.marks
            # Two processes can store one racer's strokes a hair out of the order of their stamps.
            ms = max(event.at - race.starts_at, moves[-1].ms if moves else 0)
            dropped = None if isinstance(event, ev.Stroked) else race.seats[event.player].dropped
            changes = unpacked(event.changes) if isinstance(event, ev.Stroked) else ()
            landing = dropped.landing if dropped else None
            if changes or landing:
                correct = count_correct(race.drawing, marks, race.chart.answer)
                moves.append(Move(ms, changes, landing, count_decided(race.drawing, marks), correct))
        if not isinstance(event, ev.Ended):
            return None
        runs = tuple(
            Run(result, tuple(self._moves.get(result.player, ())), _stopped_ms(race, result.player))
            for result in room.outcomes[-1].results
        )
        last_move = max((run.moves[-1].ms for run in runs if run.moves), default=0)
        return Replay(race.drawing, max(event.at - race.starts_at, last_move), runs)


def _stopped_ms(race: Race, player: str) -> int | None:
    at = race.seats[player].gave_up_at
    return None if at is None else max(0, at - race.starts_at)
