"""Finds a public room with a seat free."""

from contextlib import suppress
from functools import partial

from stonefall.features.rooms.store import ListingStore
from stonefall.live.engine import Engine
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.membership import has_gone
from stonefall.race.rules.opening import race_opening
from stonefall.race.state.options import Options
from stonefall.race.state.room import Room

_QUICK = Options(public=True, rated=True, visibility="after")
_ROOMS_TRIED = 5


async def quick_room(engine: Engine, store: ListingStore, player: str) -> str:
    """The fullest lobby that would have this player, or else a new one."""
    most = engine.settings.max_racers
    lobbies = [room for room in await store.current(engine.store.clock.now()) if room.phase == "lobby"]
    codes = [room.code for room in sorted(lobbies, key=lambda room: -room.racers) if room.racers < most]
    gathering = await store.gathering()
    for code in filter(None, [*codes[:_ROOMS_TRIED], gathering]):
        with suppress(Refusal):
            if _welcomes(await engine.registry.state_of(code), player, most, engine.store.clock.now()):
                return code
    code = await engine.registry.create(partial(race_opening, maker=None, pick=fresh_pick(), options=_QUICK))
    return await store.gather_at(code, instead_of=gathering)


def _welcomes(room: Room, player: str, most_racers: int, now: int) -> bool:
    """Someone is present, if only at the name form, or else nobody has joined and it is as good as new."""
    present = [member for other, member in room.members.items() if not has_gone(room, other, now)]
    if not room.options.public or room.race or player in room.removed:
        return False
    return (
        bool(present or room.spectators or not room.members)
        and sum(member.racing for member in present) < most_racers
    )
