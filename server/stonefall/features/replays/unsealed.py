"""The record of a round that has ended, while its log has yet to be sealed."""

from contextlib import suppress
from typing import NamedTuple

from stonefall.jobs.workers import Workers
from stonefall.live.afterwards.sealing import read_raw
from stonefall.race.state.results import Outcome
from stonefall.store.compaction import RawLog, seal_round, seal_so_far
from stonefall.store.logs import LogRewound
from stonefall.store.store import Store

RECORDS_KEPT = 512
_LARGEST_KEPT_BYTES = 16_384


async def read_settled(store: Store, code: str) -> tuple[RawLog, str] | None:
    """As `read_raw`, but a log that is shortened meanwhile is read once more."""
    for _ in range(2):
        with suppress(LogRewound):
            return await read_raw(store, code)
    return None


class _Made(NamedTuple):
    record: bytes
    tip: str
    """The last entry that it was made from."""


class UnsealedRounds:
    """The review, the replay and the analysis all want a round in its first seconds, so it is made once."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._made: dict[tuple[str, int], _Made] = {}

    async def record(self, code: str, round_number: int) -> bytes | None:
        """None if the round is not in the log."""
        key = code, round_number
        if (made := self._made.get(key)) and await self._still_has(code, made.tip):
            return made.record
        self._made.pop(key, None)
        try:
            found = await read_raw(self._store, code)
        except LogRewound:
            return None
        if found is None:
            return None
        log, tip = found
        record = await self._workers.run(seal_round, log, round_number)
        if record and len(record) <= _LARGEST_KEPT_BYTES:
            self._made[key] = _Made(record, tip)
            if len(self._made) > RECORDS_KEPT:
                del self._made[next(iter(self._made))]
        return record

    async def so_far(self, code: str) -> tuple[bytes, Outcome] | None:
        """Of a solo game that has not ended."""
        found = await read_settled(self._store, code)
        return found and await self._workers.run(seal_so_far, found[0], self._store.clock.now())

    async def _still_has(self, code: str, tip: str) -> bool:
        """No other log has an entry of that id, so this one has not been deleted, rewound or shortened."""
        with suppress(LogRewound):
            return not any([entry.checkpoint() async for entry in self._store.logs.read(code, tip)])
        return False
