"""Which day it is. The zone is kept in Redis, so that every process and every command agrees on that."""

from datetime import date

from pydantic import TypeAdapter

from stonefall.features.daily.day_turns import DayTurns
from stonefall.features.daily.schedule import TRACKS
from stonefall.features.daily.store import DailyStore
from stonefall.live.engine import Engine
from stonefall.store.codec import pack_value, unpack_value

_KEY = "sf:day-turns"
_TURNS = TypeAdapter(DayTurns)
_FOLLOW_EVERY_S = 5


class SiteDays:
    def __init__(self, engine: Engine) -> None:
        self.turns = DayTurns()
        self._pipeline, self._now = engine.store.pipeline, engine.store.clock.now
        self._zone_to_set: str | None = engine.settings.time_zone
        engine.hooks.opened.add(self._read)
        engine.hooks.starting.add(self._follow)
        engine.background.repeat("Following the time zone", self._follow, _FOLLOW_EVERY_S)

    def today(self) -> date:
        return self.turns.day_at(self._now())

    async def _read(self) -> None:
        packed = await self._pipeline.call("GET", _KEY)
        self.turns = unpack_value(_TURNS, packed) if packed else DayTurns()

    async def _follow(self) -> None:
        """A server sets its zone once, so that two with different settings do not take turns."""
        await self._read()
        zone = self._zone_to_set
        if zone and zone != self.turns.zone:
            turns = self.turns.moved_to(zone, self._now()) if await self._has_days() else DayTurns(zone)
            await self._pipeline.call("SET", _KEY, pack_value(_TURNS, turns))
            self.turns = turns
        self._zone_to_set = None

    async def _has_days(self) -> bool:
        return any([await DailyStore(self._pipeline, track).days(date.min, self.today()) for track in TRACKS])
