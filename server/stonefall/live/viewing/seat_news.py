"""Sends each racer what is about their own board: the seat itself, acknowledgements, drops and cursors."""

from collections.abc import Mapping, Sequence

from stonefall.live.viewing.viewer import Encode, Viewer
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.state.packing import Packed, unpacked
from stonefall.race.state.race import Race
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import RESTART_PEN
from stonefall.race.views.messages import Ack, Cursor, OwnDrop, OwnSeat, RoomMessage


class SeatNewsSender:
    __slots__ = ("_encode", "_seated_in", "_tabs")

    def __init__(self, encode: Encode, tabs: Mapping[str, Sequence[Viewer]]) -> None:
        self._encode = encode
        self._tabs = tabs
        self._seated_in: dict[Viewer, int] = {}
        """The round of the last seat that each tab was sent. Without this round's, it is told nothing."""

    def seat(self, room: Room, viewer: Viewer, now: int) -> None:
        """Once in a round, when the racer's time has begun."""
        player, race = viewer.player, room.race
        seat = room.seat(player)
        if player and seat and race and now >= race.start_of(player):
            if self._seated_in.get(viewer) == room.round:
                return
            self._seated_in[viewer] = room.round
            shared = race.shared_board(player)
            version = shared.version if shared else None
            own = OwnSeat(room.round, seat.board.state(), seat.pens, race.faults(player), version=version)
            viewer.send(self._encode(own))

    def forget(self, viewer: Viewer) -> None:
        self._seated_in.pop(viewer, None)

    def acknowledge(self, room: Room, player: str, stroke: ev.Stroked | cmd.Stroke, changes: Packed) -> None:
        if player in self._tabs and (race := room.race):
            ack = Ack(stroke.pen, stroke.seq, stroke.action, unpacked(changes), race.faults(player))
            if player in race.shared:
                ack.version = race.shared_boards[race.shared[player]].version
            self._tell(room, player, ack)

    def tell_of_drop(self, room: Room, player: str) -> None:
        if player in self._tabs and (seat := room.seat(player)) and seat.dropped:
            self._tell(room, player, OwnDrop(seat.dropped.landing))

    def tell_team(self, room: Room, race: Race, event: ev.Stroked | ev.Pointed) -> None:
        """Of a move on their shared board."""
        here = [player for player in race.on_board_of(event.player) if player in self._tabs]
        if isinstance(event, ev.Pointed):
            for mate in (player for player in here if player != event.player):
                self._tell(room, mate, Cursor(event.player, event.cell))
            return
        # This is longer than any pen that a client may use, so it is nobody's own.
        pen, faults = f"teammate {event.player} {event.pen}", race.faults(event.player)
        theirs = Ack(pen, event.seq, "mark", event.all_written(), faults, by=event.player)
        theirs.version = race.shared_boards[race.shared[event.player]].version
        for player in here:
            if player == event.player and event.pen != RESTART_PEN:
                self.acknowledge(room, player, event, event.changes)
            else:
                self._tell(room, player, theirs)

    def _tell(self, room: Room, player: str, message: RoomMessage) -> None:
        frame = self._encode(message)
        for tab in self._tabs[player]:
            if self._seated_in.get(tab) == room.round:
                tab.send(frame)
