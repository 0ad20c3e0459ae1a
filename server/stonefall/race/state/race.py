"""One round, from its countdown on."""

from collections.abc import Mapping

from msgspec import Struct, field

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.faults import Fault
from stonefall.race.state.board import Board
from stonefall.race.state.derived import DroppedBoard, faults_of
from stonefall.race.state.feed import Happening
from stonefall.race.state.options import TeamMode
from stonefall.race.state.plan import Plan
from stonefall.race.state.reaction import Reaction
from stonefall.race.state.results import Reason
from stonefall.race.state.shared_board import SharedBoard


class Seat(Struct, frozen=True):
    name: str
    board: Board
    has_chart: bool = True
    knows_rated: bool = False
    """The race is rated, and this racer has been connected from before its start until they got the chart.

    Someone who came later could have read the chart as a spectator first, and come only to win.
    """
    pens: Mapping[str, int] = field(default_factory=dict)
    """The number of the last stroke from each of the racer's tabs, least recent first."""
    moves: int = 0
    cells_moved: int = 0
    """Changed by strokes or let fall by drops, in all."""
    active_at: int | None = None
    drops: int = 0
    fails: int = 0
    """How often this racer has filled the board wrongly, in a genre that has no drop."""
    dropped: DroppedBoard | None = None
    solved_at: int | None = None
    gave_up_at: int | None = None
    reason: Reason | None = None
    team: int | None = None
    head_start_s: int = 0
    starts_at: int | None = None
    """If it is later than the race's start, because others have a head start."""
    bot: bool = False
    look: int | None = None
    plan: Plan = ()
    pointed_at: int = 0
    pointings: int = 0
    reaction: Reaction | None = None
    """The latest."""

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
    teams: TeamMode = "off"
    shared: Mapping[str, int] = field(default_factory=dict)
    """For each player who shares a board, its place in `shared_boards`."""
    shared_boards: tuple[SharedBoard, ...] = ()
    has_bots: bool = False
    stretch_from: int | None = None
    """When the finish came that brought `deadline` forward."""
    paused_at: int | None = None
    paused_ms: int = 0
    """The length of the pauses that are over."""

    def on_clock(self, at: int) -> int:
        """The time that it would be without the pauses. `at` is not before the end of the last one."""
        return min(at, self.paused_at or at) - self.paused_ms

    def shared_board(self, player: str) -> SharedBoard | None:
        return self.shared_boards[self.shared[player]] if player in self.shared else None

    def on_board_of(self, player: str) -> tuple[str, ...]:
        """The player too."""
        return self.shared_boards[self.shared[player]].members if player in self.shared else (player,)

    def start_of(self, player: str) -> int:
        return self.seats[player].starts_at or self.starts_at

    def people_solving(self) -> list[str]:
        return [player for player, seat in self.seats.items() if seat.solving and not seat.bot]

    def next_start(self, now: int) -> int | None:
        starts = (self.starts_at, *(seat.starts_at for seat in self.seats.values()))
        return min((start for start in starts if start and start > now), default=None)

    def faults(self, player: str) -> tuple[Fault, ...]:
        """Only a full board is told of its faults."""
        board = self.seats[player].board
        return faults_of(self.chart, board.marks) if board.decided == len(self.drawing.cells) else ()

    def progress(self, seat: Seat) -> float:
        if seat.solved_at is not None:
            return 1.0
        board = seat.board
        return board.yardstick.progress(board.reading, board.decided == len(self.drawing.cells))

    def past_deadline(self, now: int) -> bool:
        return self.deadline is not None and now >= self.deadline
