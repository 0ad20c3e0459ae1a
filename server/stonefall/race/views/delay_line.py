"""The timeline of spectators with a delay: the whole room, as it stood one delay ago."""

from collections import deque
from collections.abc import Callable

from stonefall.race.apply import apply
from stonefall.race.events import Erased, Event, Started
from stonefall.race.record.erasure import event_without, room_without
from stonefall.race.state.room import Room


class DelayLine:
    """It keeps a round's first state and then only events, since each state holds a copy of a board."""

    __slots__ = ("_on_due", "_shown", "_waiting")

    def __init__(self, on_due: Callable[[Event, Room], None] = lambda *_: None) -> None:
        """`on_due` hears each event as its delay ends, with the room after it."""
        self._on_due = on_due
        self._waiting: deque[tuple[int, Event | Room]] = deque()
        self._shown: Room | None = None

    def record(self, event: Event, room: Room) -> None:
        if isinstance(event, Erased):
            self._erase(event.player)
        if room.race and room.delay_ms:
            if isinstance(event, Started):
                # Blank boards give nothing away, so they wait only for the round before.
                self._waiting.append((room.delayed_until, room))
            elif self._shown or self._waiting:
                self._waiting.append((event.at + room.delay_ms, event))
            self.room_at(event.at)
        elif self._shown and event.at >= room.delayed_until:
            self._waiting.clear()
            self._shown = None

    def room_at(self, now: int) -> Room | None:
        while self._waiting and self._waiting[0][0] <= now:
            due = self._waiting.popleft()[1]
            if isinstance(due, Room):
                self._shown = due
            else:
                self._shown = apply(self._shown, due)
                self._on_due(due, self._shown)
        return self._shown

    def _erase(self, player: str) -> None:
        """A deleted name does not wait for the delay."""
        self._shown = self._shown and room_without(player, self._shown)
        self._waiting = deque(
            (due, room_without(player, item) if isinstance(item, Room) else event_without(player, item))
            for due, item in self._waiting
        )
