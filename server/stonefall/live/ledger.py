"""What a room's events mean outside its log. Every write here is safe to repeat."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any

from stonefall.features.players.store import Played
from stonefall.race import events as ev
from stonefall.race.scoring.rating import changes_after
from stonefall.race.state.origin import Solo
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.store.store import Store


async def _expect_result(store: Store, event: ev.Ended, room: Room) -> None:
    await store.results.expect(room.code, room.round, event.at)


async def _link_player(store: Store, event: ev.Joined, room: Room) -> None:
    await store.players.link(event.player, "rooms", room.code)
    # Nobody chooses a name for a solo room.
    if not room.solo:
        await store.players.set_name(event.player, event.name, unless_named=True)


async def _note_start(store: Store, event: ev.Started, room: Room) -> None:
    if event.deadline is not None:
        await store.results.expect(room.code, room.round, event.deadline)
    # Of two solo rooms that are made at once only one is handed out, so making one shows no chart.
    if not room.solo:
        fingerprint, race = event.chart.fingerprint(), race_id(room.code, room.round)
        await asyncio.gather(*(store.players.note_seen(player, fingerprint, race) for player in room.members))


BEFORE_STORING: dict[type, Callable[[Store, Any, Room], Awaitable[None]]] = {
    ev.Ended: _expect_result,
    ev.Joined: _link_player,
    ev.Started: _note_start,
}


async def note_watched(store: Store, room: Room, viewer: str, since_round: int) -> None:
    """Spectators and latecomers have seen the charts too. Fresh ones they will not meet again."""
    rounds = {past.round: (past.chart, past.billing) for past in room.outcomes[since_round - 1 :]}
    if room.seat(viewer):
        rounds.pop(room.round, None)
    elif room.race:
        rounds[room.round] = (room.race.chart, room.pick.billing)
    for number, (chart, billing) in rounds.items():
        if billing.source != "fresh":
            await store.players.note_seen(viewer, chart.fingerprint(), race_id(room.code, number))


async def record(store: Store, room: Room, outcome: Outcome) -> None:
    """Runs again from the top, on any process, until it has once run to the end."""
    race, solo = race_id(room.code, outcome.round), room.solo
    if solo:
        await _record_solo(store, room.code, solo, outcome)
    else:
        await store.results.record(room.code, outcome)
    if outcome.rated:
        await _rate(store, room.code, outcome)
    for result in outcome.results:
        played = Played(
            code=room.code,
            round=outcome.round,
            kind=solo.kind if solo else "race",
            at=outcome.starts_at,
            chart=outcome.billing,
            place=result.place,
            racers=len(outcome.results),
            time_ms=None if solo and solo.practice else result.time_ms,
            status=result.status,
        )
        await store.players.note_played(result.player, race, played)


async def _record_solo(store: Store, code: str, solo: Solo, outcome: Outcome) -> None:
    (result,) = outcome.results
    if result.time_ms is None or solo.kind == "endless":
        return
    if solo.track and not solo.practice:
        await store.dailies[solo.track].enter(
            date.fromisoformat(solo.key), result.player, result.time_ms, code
        )
    await store.players.note_solved(result.player, solo.occasion, None if solo.practice else result.time_ms)


async def _rate(store: Store, code: str, outcome: Outcome) -> None:
    players, race, fingerprint = store.players, race_id(code, outcome.round), outcome.chart.fingerprint()
    # Small fresh charts can repeat, and whoever had met this one stays out of the reckoning.
    fair = [r for r in outcome.results if await players.first_seen(r.player, [fingerprint]) == [race]]
    if len({result.place for result in fair}) < 2:
        return
    past = {result.player: list((await players.rating_changes(result.player)).values()) for result in fair}
    # Fixed before anyone's rating moves, so that a second run cannot reckon from half-moved ratings.
    changes = await store.results.fix_rating_changes(
        code, outcome.round, changes_after({result.player: result.place for result in fair}, past)
    )
    for player, change in changes.items():
        await players.note_rating_change(player, race, change)
