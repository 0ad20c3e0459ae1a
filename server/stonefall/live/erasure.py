"""Takes a player out of the rooms that they were in."""

from functools import partial, reduce

from stonefall.race.apply import apply
from stonefall.race.erasure import event_without, outcome_without
from stonefall.store.store import Store


async def remove_words(store: Store, code: str, player: str) -> None:
    """Their name and chat, from the room's log and its results."""
    await store.logs.rewrite(code, partial(event_without, player))
    for outcome in await store.results.of_room(code):
        await store.results.record(code, outcome_without(player, outcome))


async def delete_if_solo(store: Store, code: str, player: str) -> None:
    """Asks the log itself whose it is, because an expired room's code may have gone to another."""
    async for opening in store.logs.read(code):
        room = reduce(apply, opening.events(), None)
        if room is not None and room.solo is not None and player in room.members:
            await store.logs.delete(code)
        return
