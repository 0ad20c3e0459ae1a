"""Gives what is stored the life that `keep_replay_days` asks for, and sends rounds to where they belong.

New data gets both as it is written. This is for data from an earlier release, a backup or other settings.
It runs again each day, since an operator's command may have written with settings of its own.
"""

import asyncio
from collections.abc import Awaitable, Callable

from stonefall.live.history import history
from stonefall.race.events import Resumed, Started
from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable
from stonefall.store.expiry import set_life
from stonefall.store.rounds import ARCHIVED
from stonefall.store.scanning import scan
from stonefall.store.store import Store

_AGAIN_MS = 24 * 3600 * 1000


class Retention:
    def __init__(self, store: Store, keep_ms: int | None) -> None:
        self._store, self._call, self._keep_ms = store, store.pipeline.call, keep_ms
        self._extend = False
        self._kinds: dict[str, Callable[[str], Awaitable[None]]] = {
            keys.room_log("*"): self._apply_to_log,
            keys.room_rounds("*"): self._apply_to_rounds,
        }

    def cover(self, pattern: str) -> None:
        """For a feature's keys that last as long as replays do."""
        self._kinds[pattern] = self._apply

    async def sweep(self) -> None:
        """The mark comes last, so a sweep that was cut short runs again."""
        store, home = self._store, self._store.rounds.home
        wanted = (self._keep_ms or 0, home.mark.decode() if home else "redis")
        done = await self._call("GET", keys.RETAINED)
        last_ms, last_home, at = done.decode().split() if done else ("0", "", "0")
        is_current = (int(last_ms), last_home) == wanted and store.clock.now() < int(at) + _AGAIN_MS
        if is_current or store.shares_with_older:
            return
        # A limit that has been raised counts from now.
        self._extend = 0 < int(last_ms) < wanted[0]
        for pattern, apply in self._kinds.items():
            async for page in scan(store.pipeline, pattern):
                await asyncio.gather(*map(apply, page))
        await self._call("SET", keys.RETAINED, f"{wanted[0]} {wanted[1]} {store.clock.now()}")

    async def _apply(self, key: str) -> None:
        await set_life(self._store.pipeline, key, self._keep_ms, extend=self._extend)

    async def _apply_to_log(self, key: str) -> None:
        left_ms = await self._call("PTTL", key)
        if self._keep_ms is None:
            changes = left_ms != -1
        else:
            changes = self._extend or not 0 <= left_ms <= self._keep_ms
        if changes and await self._has_raced(keys.code_in(key)):
            await self._apply(key)

    async def _has_raced(self, code: str) -> bool:
        """A lobby that never raced keeps its own expiry."""
        if await self._store.rounds.exist(code) or await self._call("EXISTS", keys.room_results(code)):
            return True
        try:
            async for _, events in history(self._store, code):
                for event in events:
                    if isinstance(event, Started) or (isinstance(event, Resumed) and event.room.race):
                        return True
        except StoreUnavailable:
            raise
        except Exception:
            # It has just been rewritten, or is damaged. Neither may cost it or the others their place.
            return True
        return False

    async def _apply_to_rounds(self, key: str) -> None:
        rounds, code = self._store.rounds, keys.code_in(key)
        records = {
            field: value for field, value in (await self._call("HGETALL", key)).items() if field.isdigit()
        }
        if not records:
            return
        life_ms = await rounds.life_of(code, self._keep_ms)
        await set_life(self._store.pipeline, key, life_ms, extend=self._extend)
        for field, record in records.items():
            job = race_id(code, int(field))
            if rounds.home and record not in (ARCHIVED, rounds.home.mark):
                await rounds.home.jobs.add(job, 0)
            elif life_ms and record == rounds.in_folder.mark:
                await rounds.in_folder.jobs.add(job, self._store.clock.now() + await self._call("PTTL", key))
