"""Replays and ghosts: a log, read again."""

import secrets
from dataclasses import replace

from stonefall.features.replays.recorder import Ghost, Recorder, Replay, trail_of
from stonefall.live.context import Context
from stonefall.race.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.store.logs import LogRewound
from stonefall.store.store import Store


async def replay_for(
    store: Store, code: str, round_number: int, viewer: str | None
) -> tuple[Outcome, Replay | None]:
    """A round's outcome lasts for good, and its replay for as long as its log."""
    found = await _read(store, code, round_number)
    if found is None:
        for outcome in await store.results.of_room(code):
            if outcome.round == round_number:
                return outcome, None
        raise Refusal("not-found", f"There is no replay of room {code}. It may have expired.")
    room, replay = found
    outcome = room.outcomes[-1]
    if room.solo:
        (run,) = replay.runs
        if viewer != run.result.player and room.solo.occasion not in await store.players.solved(viewer or ""):
            raise Refusal("wrong-phase", "This replay opens once you have solved the same chart.")
        result = replace(run.result, name=await store.players.name(run.result.player) or NAMELESS)
        outcome, replay = (
            replace(outcome, results=(result,)),
            replace(replay, runs=(replace(run, result=result),)),
        )
    if viewer:
        await store.players.note_seen(viewer, outcome.chart.fingerprint(), race_id(code, round_number))
    return outcome, replay


async def make_ghost(context: Context, code: str, round_number: int, player: str) -> str:
    """The id is a secret of its own, so that a ghost's link does not lead to the replay."""
    store = context.store
    found = await _read(store, code, round_number)
    run = next((run for run in found[1].runs if run.result.player == player), None) if found else None
    if not (found and run) or run.result.time_ms is None or (found[0].solo and found[0].solo.practice):
        raise Refusal("not-found", "A ghost needs a timed solve of your own.")
    room = found[0]
    occasion = room.solo if room.solo and room.solo.kind not in ("endless", "ghost") else None
    ghost = Ghost(player, room.outcomes[-1].chart, occasion, run.result.time_ms, trail_of(run.moves))
    ghost_id = secrets.token_urlsafe(9)
    await store.players.link(player, "ghosts", ghost_id)
    await store.ghosts.put(ghost_id, ghost, context.keep_replay_ms)
    return ghost_id


async def ghost_named(store: Store, ghost_id: str) -> Ghost:
    ghost = await store.ghosts.get(ghost_id)
    if ghost is None:
        raise Refusal("not-found", "There is no such ghost. It may have expired.")
    return ghost


async def _read(store: Store, code: str, round_number: int) -> tuple[Room, Replay] | None:
    """The room as that round ended, or None if it has no log."""
    recorder = Recorder(round_number)
    try:
        async for entry in store.logs.read(code):
            for event in entry.events():
                # A race that ended in its countdown keeps its chart until the start would have come.
                replay, room = recorder.take(event), recorder.room
                if replay and room and store.clock.now() >= room.outcomes[-1].starts_at:
                    return room, replay
    except LogRewound:
        raise Refusal("unavailable", "The room changed while it was being read. Try again.") from None
    if recorder.room is None:
        return None
    raise Refusal("wrong-phase", f"Round {round_number} of this room has not finished.")
