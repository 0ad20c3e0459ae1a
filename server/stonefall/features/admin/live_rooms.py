"""The rooms in which someone is connected, over all processes. Each process posts its own."""

from pydantic import TypeAdapter

from stonefall.features.admin.bodies import LiveRoom
from stonefall.live.engine import Engine
from stonefall.race.state.room import Room
from stonefall.store.codec import pack_value, unpack_value

_KEY = "sf:admin:rooms"
_POST_EVERY_S = 3
_LIFE_MS = 10_000
_MOST_POSTED = 100
_POST = TypeAdapter(tuple[int, list[LiveRoom]])


class LiveRooms:
    def __init__(self, engine: Engine) -> None:
        self._registry = engine.registry
        self._call, self._now = engine.store.pipeline.call, engine.store.clock.now
        self._has_posted = False
        engine.store.backups.leave_out(_KEY)
        engine.background.repeat("Posting the live rooms", self.post, _POST_EVERY_S)

    async def all(self) -> list[LiveRoom]:
        """The fullest first."""
        rooms: dict[str, LiveRoom] = {}
        for node, packed in (await self._call("HGETALL", _KEY)).items():
            at, posted = unpack_value(_POST, packed)
            if self._now() - at > _LIFE_MS:
                await self._call("HDEL", _KEY, node)
            else:
                rooms |= {room.code: room for room in posted}
        return sorted(rooms.values(), key=lambda room: (-room.players - room.spectators, room.code))

    async def post(self) -> None:
        now, node = self._now(), self._registry.context.node
        attended = [room for room in self._registry.open_rooms() if _players_in(room) or room.spectators]
        attended.sort(key=lambda room: -_players_in(room) - room.spectators)
        if rooms := [_listed(room, now) for room in attended[:_MOST_POSTED]]:
            await self._call("HSET", _KEY, node, pack_value(_POST, (now, rooms)))
        elif self._has_posted:
            await self._call("HDEL", _KEY, node)
        self._has_posted = bool(rooms)


def _players_in(room: Room) -> int:
    return len(frozenset().union(*(attendance.players for attendance in room.attendance.values())))


def _listed(room: Room, now: int) -> LiveRoom:
    usual = "public" if room.options.public else "private"
    return LiveRoom(
        code=room.code,
        kind="solo" if room.solo else room.managed.kind if room.managed else usual,
        phase=room.phase(now),
        genre=room.pick.billing.genre,
        players=_players_in(room),
        spectators=room.spectators,
    )
