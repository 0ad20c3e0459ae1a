"""What a socket's message can cost at most in its room, in seconds of a slow core."""

from stonefall.genres import genre_named
from stonefall.race.state.room import Room
from stonefall.web.socket.incoming import ClientMessage

MESSAGE_S = 150e-6
_CELL_S = 2.5e-6
_DRAWN_CELL_S = 15e-6
_TEAMMATE_S = 30e-6
_PERSON_S = 2e-6


def price_of(message: ClientMessage, room: Room) -> float:
    """A move may have the whole board checked, a start draws the chart, and the rest is told to everyone."""
    if message.type in ("stroke", "point", "drop"):
        return price_of_move(room)
    if message.type == "start" and room.race is None and (chart := room.pick.chart):
        return price_of_news(room) + _DRAWN_CELL_S * genre_named(chart.genre).count_cells(chart.size)
    return MESSAGE_S if message.type == "ping" else price_of_news(room)


def price_of_move(room: Room) -> float:
    if room.race is None:
        return MESSAGE_S
    # On a shared board it is shown to each teammate, and may cut their histories.
    return MESSAGE_S + _CELL_S * len(room.race.drawing.cells) + _TEAMMATE_S * len(room.race.shared)


def price_of_news(room: Room) -> float:
    return MESSAGE_S + _PERSON_S * (len(room.members) + room.spectators)
