"""The timeline of spectators with a delay: the whole room, as it stood one delay ago."""

from collections import deque

from stonefall.race.events import Event, Started
from stonefall.race.state.room import Room


class DelayLine:
    """States share structure, so keeping them is cheap."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[int, Room]] = deque()
        self._shown: Room | None = None

    def record(self, event: Event, room: Room) -> None:
        if room.race and room.delay_ms:
            # Blank boards give nothing away, so they wait only for the round before.
            due = room.delayed_until if isinstance(event, Started) else event.at + room.delay_ms
            self._waiting.append((due, room))
            self.room_at(event.at)
        elif self._shown and event.at >= room.delayed_until:
            self._waiting.clear()
            self._shown = None

    def room_at(self, now: int) -> Room | None:
        while self._waiting and self._waiting[0][0] <= now:
            self._shown = self._waiting.popleft()[1]
        return self._shown
