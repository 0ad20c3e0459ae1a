"""Merges one player, `old`, into another, `new`. Once begun it is finished, whichever process dies.

One write decides it: from then on `old` takes no new hold, and what is written about it goes to `new`.
When its last hold has ended, each feature moves what it keeps. Rooms and results keep the id that raced, so
`old` stays as a pointer, with the list of its rooms, until `new` is deleted.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from math import inf

from stonefall.features.players.devices import Devices
from stonefall.features.players.kept import Kept
from stonefall.features.players.sanctions import Sanctions
from stonefall.features.players.second_tries import SecondTries
from stonefall.features.players.store import PlayerStore, copy_fields
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE
from stonefall.race.commands import PassOn
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.living import earlier_ids, holding_present, is_deleted, is_held, present_id
from stonefall.store.scanning import scan_names

_log = logging.getLogger(__name__)

TO_MERGE = "sf:to-merge"
_TURNS = "sf:merging:"
_STAYING = ("rooms", keys.MERGED_INTO)
_TURN_MS, _TURN_TRUSTED_S = 20_000, 15
_LOOK_EVERY_S = 1
_PAUSES_S = (*[0.02] * 10, *[0.2] * 20)


class Merging:
    def __init__(
        self, engine: Engine, kept: Sequence[Kept], store: PlayerStore, devices: Devices, sanctions: Sanctions
    ) -> None:
        self._engine, self._pipeline, self._now = engine, engine.store.pipeline, engine.store.clock.now
        self._kept, self._jobs, self._call = kept, Agenda(self._pipeline, TO_MERGE), self._pipeline.call
        self._store, self._devices, self._sanctions = store, devices, sanctions
        self.second_tries = SecondTries(engine, store)
        engine.store.backups.leave_out(_TURNS)
        engine.background.repeat("Merging players", self.merge_due, _LOOK_EVERY_S)

    async def merge(self, old: str, new: str) -> bool:
        """False if either is gone. It waits a few seconds, and then leaves the rest to the background."""
        async with holding_present(self._pipeline, [old, new]) as present:
            if len(present) < 2 or present[old] == present[new] or present[old] != old:
                return len(present) == 2 and present[old] == present[new]
            new = present[new]
            await self._jobs.add(old, self._now() + _TURN_MS)
            await self._store.tenure.keep(new)
            if not await self._call("SET", keys.player(old, keys.MERGED_INTO), new, "NX"):
                return await present_id(self._pipeline, old) == new
        for pause_s in _PAUSES_S:
            if await self._is_dealt_with(old):
                return True
            await asyncio.sleep(pause_s)
        await self._jobs.add(old, self._now())
        return True

    async def merge_due(self) -> None:
        for old in await self._jobs.due(self._now()):
            await self._is_dealt_with(old)

    async def list_unfinished(self) -> None:
        """A backup that was made during a merge can have the pointer beside the data."""
        async for page in scan_names(self._pipeline, keys.player("*", keys.MERGED_INTO)):
            for old in page:
                if await self._call("EXISTS", *self._moving_keys(old)):
                    await self._jobs.add(old, 0)

    async def _is_dealt_with(self, old: str) -> bool:
        """A merge that fails is put off, since its device is signed out and must still get its new secret."""
        try:
            return await self._try_to_merge(old)
        except Exception:
            _log.exception("Player %s could not be merged yet", old)
            await self._jobs.claim(old, self._now() + _TURN_MS)
            return True

    async def _try_to_merge(self, old: str) -> bool:
        if await is_held(self._pipeline, old):
            return False
        new = await present_id(self._pipeline, old)
        if new == old or await is_deleted(self._pipeline, old):
            # It was never decided, or two players were merged into each other and this one stays.
            await self._call("DEL", keys.player(old, keys.MERGED_INTO))
        elif await is_deleted(self._pipeline, new):
            await self._engine.store.credentials.bury(old, is_visitor=False)
            await Agenda(self._pipeline, keys.TO_ERASE).add(old, 0)
        else:
            async with self._turn_of(new) as is_ours:
                if not (is_ours and await self._set_second_tries_aside(old, new)):
                    return False
                async with holding_present(self._pipeline, [new]) as present:
                    if present.get(new) != new:
                        return False
                    await self._move(old, new)
        await self._jobs.drop(old)
        return True

    async def _set_second_tries_aside(self, old: str, new: str) -> bool:
        """False if `new` has gone meanwhile."""
        async with holding_present(self._pipeline, [new]) as present:
            if present.get(new) != new:
                return False
            await self._take_over(old, new)
            found = await self.second_tries.find(old, new)
            others = await self._call("SMEMBERS", keys.holders(new)) if found else ()
        # Whoever is settling one of them may have read that it is timed.
        for pause_s in _PAUSES_S if others else ():
            if set(others).isdisjoint(await self._call("SMEMBERS", keys.holders(new))):
                break
            await asyncio.sleep(pause_s)
        async with holding_present(self._pipeline, [new] if found else []) as present:
            for each in found:
                if present.get(new) != new:
                    return False
                await self.second_tries.set_aside(new, each)
        return True

    async def _take_over(self, old: str, new: str) -> None:
        """What must not wait: the ids that are now one person's, and their sanctions."""
        ids = [old, *await earlier_ids(self._pipeline, old)]
        await self._call("SADD", keys.player(new, keys.EARLIER_IDS), *ids)
        for each in ids:
            await self._call("SET", keys.player(each, keys.MERGED_INTO), new, "XX")
        await self._devices.sign_all_out(old)
        await copy_fields(self._pipeline, keys.SECOND_TRIES, old, new)
        for sanction in await self._sanctions.of_player(old):
            own = self._sanctions.on(new, sanction.kind)
            if own is None or (own.until or inf) < (sanction.until or inf):
                if sanction.name:
                    await self._store.set_name(new, sanction.name)
                await self._sanctions.put(replace(sanction, player=new))
            await self._sanctions.lift(old, sanction.kind)

    async def _move(self, old: str, new: str) -> None:
        for kept in self._kept:
            if kept.merge:
                await kept.merge(old, new)
        await self._pass_seats(old, new)
        await self._call("PERSIST", keys.player(old, "rooms"))
        await self._call("DEL", *self._moving_keys(old))
        self._engine.topics.changed(PEOPLE, NAMES, keys.anything_of(new))

    async def _pass_seats(self, old: str, new: str) -> None:
        over = {game.code for game in await self._store.glances(old) if game.kind != "race"}
        for code in set(await self._store.rooms.of(old)) - over:
            try:
                async with self._engine.registry.open(code) as room:
                    await room.perform(PassOn(old, new))
            except Refusal as refusal:
                if refusal.code != "not-found":
                    raise

    def _moving_keys(self, old: str) -> list[str]:
        return [keys.player(old, part) for kept in self._kept for part in kept.parts if part not in _STAYING]

    @asynccontextmanager
    async def _turn_of(self, new: str) -> AsyncIterator[bool]:
        """One merge at a time moves into a profile. A long one is stopped, and goes on in a later turn."""
        key = f"{_TURNS}{new}"
        if not await self._call("SET", key, "", "NX", "PX", _TURN_MS):
            yield False
            return
        try:
            async with asyncio.timeout(_TURN_TRUSTED_S):
                yield True
        except TimeoutError:
            raise StoreUnavailable("Redis is not available: it did not answer in time") from None
        finally:
            with suppress(StoreError):
                await self._call("DEL", key)
