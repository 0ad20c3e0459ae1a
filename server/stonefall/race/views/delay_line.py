"""What spectators with a delay are shown."""

from collections import deque

from stonefall.race.state.race import Race
from stonefall.race.state.room import Room


class DelayLine:
    """The race as it stood one delay ago. States share structure, so keeping them is cheap."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[int, Race]] = deque()
        self._shown: Race | None = None

    def record(self, room: Room, at: int) -> None:
        if room.race is None or room.options.visibility != "delayed":
            self._waiting.clear()
            self._shown = None
            return
        self._waiting.append((at + room.options.delay_s * 1000, room.race))
        self.race_at(at)

    def race_at(self, now: int) -> Race | None:
        while self._waiting and self._waiting[0][0] <= now:
            self._shown = self._waiting.popleft()[1]
        return self._shown

    @property
    def holds_more(self) -> bool:
        return bool(self._waiting)
