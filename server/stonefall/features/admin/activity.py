"""How many played on each day. A HyperLogLog keeps no player's id, and counts nothing twice."""

import asyncio
from datetime import date

from stonefall.features.admin.bodies import DayOfPlay
from stonefall.features.daily.calendar import DAY
from stonefall.features.daily.service import Daily
from stonefall.live.engine import Engine
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id

_DAYS_SHOWN = 30


class Activity:
    def __init__(self, engine: Engine) -> None:
        self._call, self._days = engine.store.pipeline.call, engine.service(Daily).days
        engine.hooks.round_settled.add(self._count)

    async def lately(self) -> list[DayOfPlay]:
        """The oldest day first."""
        today = self._days.today()
        return await asyncio.gather(*(self._on(today - DAY * back) for back in reversed(range(_DAYS_SHOWN))))

    async def _on(self, day: date) -> DayOfPlay:
        players, races, solo_games = await asyncio.gather(
            *(self._call("PFCOUNT", _key(day, what)) for what in ("players", "races", "solo"))
        )
        return DayOfPlay(date=day, players=players, races=races, solo_games=solo_games)

    async def _count(self, room: Room, outcome: Outcome) -> None:
        day = self._days.turns.day_at(outcome.starts_at)
        players = [result.player for result in outcome.people if result.reason != "absent"]
        await asyncio.gather(
            self._call("PFADD", _key(day, "players"), *players),
            self._call(
                "PFADD", _key(day, "solo" if room.solo else "races"), race_id(room.code, outcome.round)
            ),
        )


def _key(day: date, what: str) -> str:
    return f"sf:{{activity:{day}}}:{what}"
