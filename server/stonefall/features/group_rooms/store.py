"""Which room is a group's, and what a new one starts from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from pydantic import TypeAdapter

from stonefall.features.players.store import PlayerLinks
from stonefall.race.picks import fresh_pick, pick_after
from stonefall.race.state.options import USUAL, Options
from stonefall.race.state.pick import Billing, Pick
from stonefall.race.state.room import Room
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Pipeline

CLUB = "group"
"""The kind of a standing room's `Club`, whose key is the group's id."""
SHOWS_BOARD = "shows-board"


def group_of(room: Room) -> str | None:
    return room.club.key if room.club and room.club.kind == CLUB else None


@dataclass(frozen=True, slots=True)
class _Chosen:
    billing: Billing
    options: Options


_CHOSEN = TypeAdapter(_Chosen)


class GroupRoomStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call
        self.shows_board = PlayerLinks(pipeline, SHOWS_BOARD)

    async def code(self, group: str) -> str | None:
        code = await self._call("HGET", _key(group), "code")
        return code.decode() if code else None

    async def replace_code(self, group: str, old: str | None, new: str) -> None:
        """Unless someone else has replaced it first."""
        if old:
            await call_function(self._pipeline, "replace_field", _key(group), "code", old, new)
        else:
            await self._call("HSETNX", _key(group), "code", new)

    async def settings(self, group: str) -> tuple[Pick, Options]:
        if packed := await self._call("HGET", _key(group), "settings"):
            chosen = unpack_value(_CHOSEN, packed)
            return pick_after(Pick(chosen.billing), rotate=False), chosen.options
        return fresh_pick(), replace(USUAL, last_stretch=True)

    async def remember(self, group: str, pick: Pick, options: Options) -> None:
        """Only the kind of chart, so that nothing which a host has typed is kept."""
        chosen = _Chosen(pick_after(pick, rotate=False).billing, options)
        await self._call("HSET", _key(group), "settings", pack_value(_CHOSEN, chosen))

    async def showing(self, group: str, members: Sequence[str]) -> list[str]:
        asked = (("SISMEMBER", keys.player(player, SHOWS_BOARD), group) for player in members)
        return list(compress(members, await ask_each(self._pipeline, asked)))

    async def delete(self, group: str) -> None:
        await self._call("DEL", _key(group))


def _key(group: str) -> str:
    return f"sf:{{g:{group}}}:room"
