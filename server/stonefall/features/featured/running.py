"""The best public race that is running now."""

import gzip
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from stonefall.features.featured.bodies import FeaturedRace
from stonefall.features.featured.clearance import Clearance
from stonefall.features.rooms.service import Rooms
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room, race_id

_ROOMS_TRIED = 8


class Appeal(NamedTuple):
    """The weightiest first."""

    is_undecided: bool
    has_boards: bool
    people: int


def appeal_of(room: Room, now: int) -> Appeal | None:
    """None unless two are still at it, of whom one is a person who is there.

    It goes by the race as spectators see it, or the choice would tell what a delay holds back.
    """
    race, shown_at = room.race, now - room.delay_ms
    if race is None or not race.starts_at <= shown_at < (race.ended_at or race.deadline or 0):
        return None
    stops = {player: seat.solved_at or seat.gave_up_at for player, seat in race.seats.items()}
    left = [player for player, at in stops.items() if at is None or at > shown_at]
    people = list(filter(room.online, left))
    if not people or len(people) + sum(race.seats[player].bot for player in left) < 2:
        return None
    visibility = room.options.visibility
    return Appeal(
        not any(seat.solved_at and seat.solved_at <= shown_at for seat in race.seats.values()),
        not room.showing.isdisjoint(left) if visibility == "chosen" else visibility != "after",
        len(people),
    )


class RunningRaces:
    def __init__(self, engine: Engine, clearance: Clearance) -> None:
        self._registry, self._now = engine.registry, engine.store.clock.now
        self._rooms, self._clearance = engine.service(Rooms), clearance

    async def best(self, viewer: str | None, seen: Sequence[str]) -> bytes | None:
        listed = (await self._rooms.public(None)).rooms
        codes = [each.code for each in listed if each.phase == "racing" and each.chart.source == "fresh"]
        found = []
        for code in codes[:_ROOMS_TRIED]:
            with suppress(Refusal):
                room = await self._registry.state_of(code)
                appeal = appeal_of(room, self._now())
                if appeal and _id_of(room) not in seen and await self._is_for(viewer, room):
                    found.append((appeal, room))
        if not found:
            return None
        _, room = max(found, key=lambda each: each[0])
        body = FeaturedRace(
            id=_id_of(room), kind="live", chart=room.pick.billing, code=room.code, round=room.round
        )
        return gzip.compress(body.model_dump_json().encode())

    async def _is_for(self, viewer: str | None, room: Room) -> bool:
        if room.race is None or room.is_racer(viewer) or viewer in room.removed:
            return False
        names = {player: seat.name for player, seat in room.race.seats.items() if not seat.bot}
        if not await self._clearance.allows_round(room.code, room.round, names):
            return False
        return await self._clearance.allows_chart(room.race.chart)


def _id_of(room: Room) -> str:
    """Not that of its playback, which has the start and the boards that a live viewer may have missed."""
    return f"live-{race_id(room.code, room.round)}"
