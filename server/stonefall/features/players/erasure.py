"""Removes a player's name, or all that is kept of them."""

from functools import partial, reduce

from stonefall.features.daily.service import by_day
from stonefall.race.apply import apply
from stonefall.race.erasure import NAMELESS, event_without, outcome_without
from stonefall.store.store import Store


async def remove_name(store: Store, player: str) -> None:
    """From leaderboards, results and replays, along with their chat."""
    await store.players.set_name(player, NAMELESS)
    for code in await store.players.linked(player, "rooms"):
        await store.logs.rewrite(code, partial(event_without, player))
        for outcome in await store.results.of_room(code):
            await store.results.record(code, outcome_without(player, outcome))


async def forget(store: Store, player: str) -> None:
    """The player's own keys go last, so that an interrupted deletion can be asked for again."""
    players = store.players
    for code in await players.linked(player, "rooms"):
        if await _is_solo_game_of(store, code, player):
            await store.logs.delete(code)
    await remove_name(store, player)
    for track, dailies in store.dailies.items():
        for day in by_day(track, await players.solved(player)):
            await dailies.strike(day, player)
    for group in await players.linked(player, "groups"):
        await store.groups.remove(group, player)
    for ghost in await players.linked(player, "ghosts"):
        await store.ghosts.delete(ghost)
    await players.forget(player)


async def _is_solo_game_of(store: Store, code: str, player: str) -> bool:
    """Asks the log itself, because an expired room's code may have gone to another."""
    async for opening in store.logs.read(code):
        room = reduce(apply, opening.events(), None)
        return room is not None and room.solo is not None and player in room.members
    return False
