"""Makes a socket wait until its address can afford the next message.

A command is decided later, in a batch with those of other sockets, so it has to be paid for before it is
submitted. Its price is what such a command can cost at most in that room, in seconds of a slow core.
"""

import time

from stonefall.budgets.throttles import Throttle
from stonefall.genres import genre_named
from stonefall.live.batch import Meter
from stonefall.live.room import LiveRoom
from stonefall.race.state.room import Room
from stonefall.web.clients import Client
from stonefall.web.socket.codec import decode
from stonefall.web.socket.incoming import AboutRound, ClientMessage, Ping, PointAt, Start, Stroke

MESSAGE_S = 150e-6
_MOST_LIGHT_S = 600e-6
_CELL_S = 2.5e-6
_DRAWN_CELL_S = 15e-6
_TEAMMATE_S = 30e-6
_PERSON_S = 2e-6
_LOCAL_FREE_PER_SECOND = 4


def price_of(message: ClientMessage, room: Room) -> float:
    """A move may have the whole board checked, a start draws the chart, and the rest is told to everyone."""
    if type(message) in (Stroke, PointAt) or (type(message) is AboutRound and message.type == "drop"):
        return price_of_move(room)
    if type(message) is Start and room.race is None and (chart := room.pick.chart):
        return _price_of_news(room) + _DRAWN_CELL_S * genre_named(chart.genre).count_cells(chart.size)
    return MESSAGE_S if type(message) is Ping else _price_of_news(room)


def price_of_move(room: Room) -> float:
    if room.race is None:
        return MESSAGE_S
    # On a shared board it is shown to each teammate, and may cut their histories.
    return MESSAGE_S + _CELL_S * len(room.race.drawing.cells) + _TEAMMATE_S * len(room.race.shared)


def _price_of_news(room: Room) -> float:
    return MESSAGE_S + _PERSON_S * (len(room.members) + room.spectators)


class Pacer:
    __slots__ = ("_free", "client", "waited_s")

    def __init__(self, client: Client) -> None:
        self.client = client
        self.waited_s = 0.0
        # A load test, or a tunnel with everyone behind it, has more ordinary play than one address may.
        self._free = Throttle(2 * _LOCAL_FREE_PER_SECOND, seconds=2) if client.is_local else None

    def pay_at_once(self, price: float) -> bool:
        """The way of an ordinary stroke. If it fails, `pay` must follow."""
        if price > _MOST_LIGHT_S:
            return False
        return (self._free is not None and self._free.allows()) or self.client.light_messages.spend_if_free(
            price
        )

    async def pay(self, price: float) -> Meter | None:
        """A high price is only a deposit. For one, gives what to call with the time that deciding took."""
        began, is_light = time.monotonic(), price <= _MOST_LIGHT_S
        budget = self.client.light_messages if is_light else self.client.heavy_messages
        await budget.pay(price)
        self.waited_s += time.monotonic() - began
        deposit = price - _MOST_LIGHT_S

        def settle(deciding_s: float) -> None:
            nonlocal deposit
            # Storing the outcome and telling of it cost about as much again.
            budget.spend(2 * deciding_s - deposit)
            deposit = 0

        return None if is_light else settle

    async def pay_for_leaving(self, room: Room) -> None:
        if _price_of_news(room) > _MOST_LIGHT_S:
            await self.client.heavy_messages.pay(_price_of_news(room) / 2)

    async def read_large(self, frame: bytes | str, room: LiveRoom) -> ClientMessage:
        began = time.monotonic()
        await self.client.bytes.pay(len(frame))
        await self.client.heavy_messages.pay(0)
        self.waited_s += time.monotonic() - began
        began = time.thread_time()
        try:
            return decode(frame, room.state)
        finally:
            self.client.heavy_messages.spend(time.thread_time() - began)
