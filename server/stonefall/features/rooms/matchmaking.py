"""Finds a public room with a seat free."""

from contextlib import suppress
from functools import partial

from stonefall.features.rooms.store import ListingStore
from stonefall.live.engine import Engine
from stonefall.race.opening import race_opening
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.options import Options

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
            state = await engine.registry.state_of(code)
            seats_taken = sum(member.racing for member in state.members.values())
            if state.options.public and not state.race and seats_taken < most and player not in state.removed:
                return code
    code = await engine.registry.create(partial(race_opening, maker=None, pick=fresh_pick(), options=_QUICK))
    return code if gathering else await store.gather_at(code)
