"""What a room's events mean outside its log. Every write here is safe to repeat."""

import asyncio

from stonefall.race import events as ev
from stonefall.race.state import Outcome, Room
from stonefall.store.store import Store


async def before_storing(store: Store, event: ev.Event, room: Room) -> None:
    """These come first, so that a process which dies right after its append leaves nothing undone."""
    if isinstance(event, ev.Ended):
        await store.results.expect(room.code, room.round, event.at)
    elif isinstance(event, ev.Started):
        if event.deadline is not None:
            await store.results.expect(room.code, room.round, event.deadline)
        if room.solo is None and room.pick.billing.source != "fresh":
            fingerprint = event.chart.fingerprint()
            await asyncio.gather(*(store.players.note_seen(player, fingerprint) for player in room.members))


async def record(store: Store, room: Room, outcome: Outcome) -> None:
    if room.solo is None:
        await store.results.record(room.code, outcome)
        return
    (result,) = outcome.results
    if result.status == "solved" and room.solo.kind == "collection":
        time_ms = None if room.solo.practice else result.time_ms
        await store.players.note_solved(result.player, room.solo.occasion, time_ms)
