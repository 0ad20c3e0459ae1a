"""Viewers who see the same thing at the same pace, and so share one encoding of it."""

from enum import IntEnum

from stonefall.live.viewing.fan_out import FanOut
from stonefall.live.viewing.viewer import Encode, Viewer
from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room
from stonefall.race.views.messages import advance, update_between
from stonefall.race.views.moves import play
from stonefall.race.views.view import View

_COUNTS_WAIT_MS = 120
_BOARDS_WAIT_MS = 50
_WAIT_MS_A_VIEWER = 0.25
_MOST_WAIT_MS = 235
"""A mark is to reach 2,000 viewers within 300 ms. The rest is for storing it, the turn, and the writing."""
_ONE_MOVE_MS = 40
"""A racer's strokes within such a span are told as one, which bounds the work of judging boards."""


class Role(IntEnum):
    SOLVER = 0
    """Gets whole entries of `racers`, where the others get their changes in `moves`."""
    STOPPED = 1
    """Has solved it or given up."""
    SPECTATOR = 2
    """Has no seat. In the lobby, that is everyone."""

    @staticmethod
    def of(room: Room, player: str | None) -> "Role":
        seat = room.seat(player)
        return Role.SPECTATOR if seat is None else Role.SOLVER if seat.solving else Role.STOPPED


class Audience:
    __slots__ = (
        "_encode",
        "_is_solving",
        "_moves",
        "_whole",
        "due",
        "fan_out",
        "is_delayed",
        "is_outdated",
        "role",
        "sight",
        "view",
    )

    def __init__(self, sight: Sight, role: Role, view: View, encode: Encode) -> None:
        self.sight, self.role = sight, role
        self.is_delayed = sight in (Sight.DELAYED, Sight.DELAYED_COUNTS)
        self.fan_out = FanOut(is_patient=role is Role.SPECTATOR)
        self.view = view
        """As the viewers have it."""
        self.is_outdated = False
        """Something other than strokes and drops has happened since `view`."""
        self.due: int | None = None
        """The turn on which it is next updated."""
        self._is_solving = role is Role.SOLVER
        self._moves: dict[tuple[str, int], Room] = {}
        self._encode = encode
        self._whole: bytes | None = None

    def wait_ms(self) -> int:
        """For how long changes are gathered. A frame costs the same however full, so a crowd gets fewer."""
        least = _BOARDS_WAIT_MS if self.view.boards or self.is_delayed else _COUNTS_WAIT_MS
        if self._is_solving:
            return least
        return int(max(least, min(len(self.fan_out.viewers) * _WAIT_MS_A_VIEWER, _MOST_WAIT_MS)))

    def admit(self, viewer: Viewer, now: int) -> None:
        """The newcomer gets the view that the others have, so the next update fits everyone."""
        if self._whole is None:
            update = update_between(None, self.view, now)
            assert update is not None
            self._whole = self._encode(update)
        self.fan_out.add(viewer, self._whole)

    def note_move(self, player: str, at: int, room: Room) -> None:
        """`room` is as the move left it."""
        self._moves[player, at // _ONE_MOVE_MS] = room

    def jump_to(self, view: View, now: int) -> None:
        """Tells no moves, since they may have been made while the viewers were not to see them."""
        self._moves.clear()
        self.show(view, now)

    def show(self, view: View, now: int) -> None:
        frames = self._told_moves()
        update = update_between(self.view, view, now)
        self.view, self.is_outdated = view, False
        self._send(frames + self._encode(update) if update else frames)

    def show_moves(self, room: Room, now: int) -> None:
        """Quicker than `show`, and enough unless the audience is outdated or delayed."""
        movers = {player for player, _ in self._moves}
        frames = self._told_moves()
        update = advance(self.view, room, movers, now)
        self._send(frames + self._encode(update) if update else frames)

    def _told_moves(self) -> bytes:
        view, noted, self._moves = self.view, self._moves, {}
        if not noted or (self._is_solving and not view.boards):
            return b""
        moves = (
            (player, room.race)
            for (player, _), room in noted.items()
            if room.race and room.round == view.room.round and player in view.racers
        )
        told = play(view, moves, with_counts=not self._is_solving)
        return self._encode(told) if told.of else b""

    def _send(self, frames: bytes) -> None:
        if frames:
            self._whole = None
            self.fan_out.send(frames)
