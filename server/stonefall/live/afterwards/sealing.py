"""Seals finished rounds and shortens logs.

The rounds, their charts and their results are written first, and the log is replaced last, in one step.
So after a death at any point the whole of it can be done again.
"""

import logging
import zlib

from stonefall.jobs.workers import Workers
from stonefall.live.context import Context
from stonefall.race import events as ev
from stonefall.race.record.erasure import outcome_without
from stonefall.race.state.room import Room
from stonefall.store import keys
from stonefall.store.codec import Checkpoint
from stonefall.store.compaction import Compacted, RawLog, compact
from stonefall.store.errors import StoreUnavailable
from stonefall.store.living import holding
from stonefall.store.logs import LogRewound
from stonefall.store.store import Store

_log = logging.getLogger(__name__)

ABANDONED_MS = 600_000
_JOB_LIMIT_S = 300
_CLAIM_MS = 40_000
_AGAIN_MS = 2000
_TRIES_ON_A_BUSY_LOG = 50


async def read_raw(store: Store, code: str) -> tuple[RawLog, str] | None:
    """The log, not decoded, and the id of its last entry. Raises LogRewound."""
    entries = [entry async for entry in store.logs.read(code)]
    if not entries:
        return None
    opening = entries[0].checkpoint()
    charts = await store.charts.named(opening.chart_ids if opening else ())
    return RawLog([entry.batch for entry in entries], charts), entries[-1].id


class Sealing:
    def __init__(self, context: Context) -> None:
        self._context, self._store = context, context.store
        self._workers = Workers(1, _JOB_LIMIT_S)
        context.hooks.before_append(ev.Started).add(self._expect_abandonment)
        context.hooks.before_append(ev.Erased).add(self._seal_soon)

    async def seal_due(self) -> None:
        while codes := await self._store.to_seal.due(self._store.clock.now()):
            for code in codes:
                await self.seal(code)

    async def seal(self, code: str) -> None:
        """What cannot be done yet stays listed."""
        store = self._store
        mark = await store.to_seal.claim(code, store.clock.now() + _CLAIM_MS)
        try:
            again_at = await self._seal(code)
        except LogRewound:
            again_at = store.clock.now() + _AGAIN_MS
        except StoreUnavailable:
            raise
        except Exception:
            _log.exception("Room %s could not be sealed", code, extra={"room": code})
            again_at = store.clock.now() + ABANDONED_MS
        await store.to_seal.finish(code, mark, again_at)

    async def _seal(self, code: str) -> int | None:
        """Gives the time at which to come back, if there is a need."""
        store, now = self._store, self._store.clock.now()
        found = await read_raw(store, code)
        if found is None:
            return None
        log, tip = found
        done = await self._workers.run(compact, log, now)
        # Settling needs a round as its log has it.
        for round_number in done.records:
            if await store.results.is_expected(code, round_number):
                return store.clock.now() + _AGAIN_MS
        async with holding(store.pipeline, [done.solo_player] if done.solo_player else []) as deleted:
            if deleted:
                return None
            await self._keep(code, done)
        if not await self._replace_log(code, Checkpoint(tip, done.chunk_chart_ids, done.chunks)):
            return store.clock.now() + _AGAIN_MS
        if done.erases:
            await store.pipeline.call("INCR", keys.ERASURES)
        return done.again_at

    async def _keep(self, code: str, done: Compacted) -> None:
        store = self._store
        await store.charts.keep(done.charts)
        for round_number, record in done.records.items():
            await store.rounds.put(code, round_number, record, self._context.keep_replay_ms, done.solo_player)
        for outcome in done.results:
            await store.results.record(code, outcome)
        # Every time, since a process that read the room before an erasure may have written a name back.
        for outcome in await store.results.of_room(code) if done.erased else ():
            erased = outcome
            for player, last_round in done.erased.items():
                erased = outcome_without(player, erased) if outcome.round <= last_round else erased
            if erased != outcome:
                await store.results.record(code, erased)

    async def _replace_log(self, code: str, checkpoint: Checkpoint) -> bool:
        """Entries that came meanwhile go in as they are, so that a busy race need not hold still."""
        for _ in range(_TRIES_ON_A_BUSY_LOG):
            if await self._store.logs.shorten(code, checkpoint):
                return True
            newer = [entry async for entry in self._store.logs.read(code, checkpoint.after)]
            if not newer or any(entry.checkpoint() for entry in newer):
                return False
            chunks = (*checkpoint.chunks, *(zlib.compress(entry.batch) for entry in newer))
            checkpoint = checkpoint._replace(after=newer[-1].id, chunks=chunks)
        return False

    async def _expect_abandonment(self, event: ev.Started, room: Room) -> None:
        """A race with a deadline ends by itself."""
        if event.deadline is None:
            await self._store.to_seal.add(room.code, event.at + ABANDONED_MS)

    async def _seal_soon(self, event: ev.Erased, room: Room) -> None:
        await self._store.to_seal.add(room.code, event.at + _AGAIN_MS)
