"""Keeps one client from growing a room's log, and flooding its viewers, with anything but strokes."""

from aiohttp import web

from stonefall.budgets.throttles import Throttles
from stonefall.race.refusal import Refusal
from stonefall.web.bodies import OwnChart
from stonefall.web.socket.incoming import ClientMessage, Configure

_HOUR_S = 3600
_PLAYERS_AT_AN_ADDRESS = 20
_OWN_CHART_COUNTS = 10
# Every other message either stores nothing, has a limit of its own, or must follow one of these.
_COUNTED = (
    "join",
    "ready",
    "show_board",
    "configure",
    "hand_over",
    "rematch",
    "shuffle",
    "head_start",
    "restart",
    "allow_chat",
)


class RoomChanges:
    """Counts by player and address, and not by room alone, or one visitor could use up everyone's share."""

    def __init__(self, most_per_hour: int) -> None:
        self._most = most_per_hour
        self._players = Throttles(most_per_hour, _HOUR_S)
        self._addresses = Throttles(most_per_hour * _PLAYERS_AT_AN_ADDRESS, _HOUR_S)

    def count(self, code: str, address: str, player: str, message: ClientMessage) -> None:
        if message.type == "chat":
            self.count_for_address(code, address)
        elif message.type in _COUNTED:
            stores_chart = isinstance(message, Configure) and isinstance(message.chart, OwnChart)
            for _ in range(_OWN_CHART_COUNTS if stores_chart else 1):
                if not self._players.allows((code, player)):
                    raise Refusal("too-fast", f"A player can make {self._most:,} changes an hour to a room.")
                self.count_for_address(code, address)

    def count_for_address(self, code: str, address: str) -> None:
        if not self._addresses.allows((code, address)):
            most = self._most * _PLAYERS_AT_AN_ADDRESS
            raise Refusal("too-fast", f"One address can make {most:,} changes an hour to a room.")


ROOM_CHANGES = web.AppKey("room_changes", RoomChanges)
