"""One round, from its countdown on."""

from collections.abc import Mapping

from msgspec import Struct, field

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.faults import Fault
from stonefall.race.derived import DroppedBoard, faults_of
from stonefall.race.state.board import Board
from stonefall.race.state.feed import Happening
from stonefall.race.state.results import Reason


class Seat(Struct, frozen=True):
    name: str
    board: Board
    has_chart: bool = True
    knows_rated: bool = False
    """The race is rated, and this racer was here to be told so before the start."""
    pens: Mapping[str, int] = field(default_factory=dict)
    """The number of the last stroke from each of the racer's tabs, least recent first."""
    moves: int = 0
    cells_moved: int = 0
    """Changed by strokes or let fall by drops, in all."""
    active_at: int | None = None
    drops: int = 0
    dropped: DroppedBoard | None = None
    solved_at: int | None = None
    gave_up_at: int | None = None
    reason: Reason | None = None

    @property
    def solving(self) -> bool:
        return self.solved_at is None and self.gave_up_at is None


class Race(Struct, frozen=True):
    chart: Chart
    drawing: Drawing
    starts_at: int
    deadline: int | None
    seats: Mapping[str, Seat]
    ended_at: int | None = None
    feed: tuple[Happening, ...] = ()

    def faults(self, player: str) -> tuple[Fault, ...]:
        """Only a full board is told of its faults."""
        board = self.seats[player].board
        return faults_of(self.chart, board.marks) if board.decided == len(self.drawing.cells) else ()

    def past_deadline(self, now: int) -> bool:
        return self.deadline is not None and now >= self.deadline
