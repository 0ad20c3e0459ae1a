"""A finished round, reduced to what each racer did and when. It has no names, so erasure leaves it be."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from stonefall.race import events as ev
from stonefall.race.apply import apply
from stonefall.race.state.origin import Solo
from stonefall.race.state.packing import Packed
from stonefall.race.state.race import Race
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room

DROP = "d"
_KINDS = {"mark": "m", "undo": "u", "redo": "r"}


@dataclass(frozen=True, slots=True)
class SealedRun:
    """In columns, which compress well. On a shared board it has the whole team's strokes."""

    kinds: str
    """A letter for each move: mark, undo, redo or drop."""
    pauses_ms: tuple[int, ...]
    """Before each move."""
    changes: tuple[Packed, ...]
    stopped_ms: int | None = None


@dataclass(frozen=True, slots=True)
class SealedRound:
    outcome: Outcome
    length_ms: int
    runs: tuple[SealedRun, ...]
    """In the order of the results."""
    solo: Solo | None = None


_Move = tuple[str, int, Packed]


class RoundSealer:
    """Follows a log, and gives each round as it ends."""

    def __init__(self) -> None:
        self.room: Room | None = None
        self._moves: dict[str, list[_Move]] = {}

    def take(self, event: ev.Event) -> SealedRound | None:
        room = self.room = apply(self.room, event)
        race = room.race
        if isinstance(event, ev.Started) and race:
            self._moves = {player: [] for player in race.seats}
        elif isinstance(event, ev.Stroked) and race:
            for player in race.on_board_of(event.player):
                kind = _KINDS[event.action if player == event.player else "mark"]
                self._moves[player].append((kind, _time_of(event, race), event.changes))
        elif isinstance(event, ev.Dropped | ev.Solved) and race and race.drawing.can_drop:
            self._moves[event.player].append((DROP, _time_of(event, race), ()))
        elif isinstance(event, ev.Reseated):
            self._moves[event.to] = self._moves.pop(event.player)
        return self._sealed(room, event.at) if isinstance(event, ev.Ended) else None

    def _sealed(self, room: Room, ended_at: int) -> SealedRound:
        race, outcome = room.race, room.outcomes[-1]
        assert race is not None
        runs = []
        for result in outcome.results:
            moves, stopped_at = self._moves[result.player], race.seats[result.player].gave_up_at
            runs.append(
                SealedRun(
                    "".join(kind for kind, _, _ in moves),
                    tuple(_pauses((at for _, at, _ in moves), race.starts_at)),
                    tuple(changes for _, _, changes in moves),
                    None if stopped_at is None else max(0, race.on_clock(stopped_at) - race.starts_at),
                )
            )
        length_ms = max(race.on_clock(ended_at) - race.starts_at, *(sum(run.pauses_ms) for run in runs))
        nameless = tuple(replace(result, name="") for result in outcome.results)
        return SealedRound(replace(outcome, results=nameless, series=None), length_ms, tuple(runs), room.solo)


def _time_of(move: ev.Stroked | ev.Dropped | ev.Solved, race: Race) -> int:
    """`race` is as the move has left it."""
    seat = race.seats[move.player]
    return race.start_of(move.player) + seat.plan[seat.moves - 1].ms if seat.bot else race.on_clock(move.at)


def _pauses(times: Iterable[int], last: int) -> Iterator[int]:
    for at in times:
        # Two processes can store one racer's strokes a hair out of the order of their stamps.
        yield max(0, at - last)
        last = max(last, at)
