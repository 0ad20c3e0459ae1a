"""Deletes a player. Once that is asked for it stays listed until it is done, whichever process dies."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from stonefall.features.players.devices import Devices
from stonefall.features.players.kept import Kept
from stonefall.features.players.sanctions import SanctionKind, Sanctions
from stonefall.features.players.tenure import Tenure
from stonefall.live.engine import Engine
from stonefall.live.erasure import note_erasure
from stonefall.live.topics.kind import PEOPLE
from stonefall.race.record.erasure import NAMELESS
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.errors import StoreUnavailable
from stonefall.store.living import earlier_ids, is_held
from stonefall.store.scanning import scan_names

_log = logging.getLogger(__name__)

_CLAIM_MS = 20_000
_LOOK_EVERY_S = 1
_PAUSES_S = (*[0.02] * 10, *[0.2] * 20)


class Deletion:
    def __init__(self, engine: Engine, kept: Sequence[Kept], devices: Devices, sanctions: Sanctions) -> None:
        self._engine, self._pipeline, self._now = engine, engine.store.pipeline, engine.store.clock.now
        self._kept, self._jobs = kept, Agenda(self._pipeline, keys.TO_ERASE)
        self._devices, self._sanctions = devices, sanctions
        engine.background.repeat("Erasing deleted players", self.erase_due, _LOOK_EVERY_S)

    async def delete(self, player: str) -> None:
        """Waits a few seconds for whoever holds the player, and then leaves the rest to the background."""
        for pause_s in _PAUSES_S:
            if await self._try_to_erase(player):
                return
            await asyncio.sleep(pause_s)

    async def erase_due(self) -> None:
        for player in await self._jobs.due(self._now()):
            try:
                await self._try_to_erase(player)
            except StoreUnavailable:
                raise
            except Exception:
                _log.exception("Player %s could not be erased yet", player)

    async def list_unfinished(self) -> None:
        """A backup that was made during a deletion can have the tombstone beside the data."""
        async for page in scan_names(self._pipeline, keys.tombstone("*")):
            for player in page:
                if await self._pipeline.call("EXISTS", *self._own_keys(player)):
                    await self._jobs.add(player, 0)

    def _own_keys(self, player: str) -> list[str]:
        return [keys.player(player, part) for kept in self._kept for part in kept.parts]

    async def _try_to_erase(self, player: str) -> bool:
        mark = await self._jobs.claim(player, self._now() + _CLAIM_MS)
        heir = await self._engine.store.credentials.bury(
            player, not await Tenure(self._pipeline).is_kept(player)
        )
        # Asked first, since a holder may yet add a device or a sanction.
        must_wait = await is_held(self._pipeline, player)
        await self._devices.disown(player, heir, all_to_heir=await self._pass_sanctions(player, heir))
        for earlier in [] if must_wait else await earlier_ids(self._pipeline, player):
            must_wait |= not await self._try_to_erase(earlier)
        if must_wait:
            await self._jobs.finish(player, mark, self._now() + 1000 * _LOOK_EVERY_S)
            return False
        # A feature goes before those that it is built on.
        for kept in reversed(self._kept):
            if kept.erase:
                await kept.erase(player)
        await self._pipeline.call("DEL", *self._own_keys(player))
        self._engine.topics.changed(PEOPLE)
        await note_erasure(self._engine)
        await self._jobs.drop(player)
        return True

    async def _pass_sanctions(self, player: str, heir: str) -> bool:
        """True if the heir is under any. The old id stays disqualified, or finished tables would change."""
        sanctions = self._sanctions
        await sanctions.refresh()
        for sanction in filter(None, [sanctions.last(player, kind) for kind in get_args(SanctionKind)]):
            if sanctions.on(player, sanction.kind) and not sanctions.last(heir, sanction.kind):
                await sanctions.put(replace(sanction, player=heir, name=sanction.name and NAMELESS))
            if sanction.kind == "disqualification":
                await sanctions.put(replace(sanction, reason=""))
            else:
                await sanctions.lift(player, sanction.kind)
        return bool(await sanctions.of_player(heir))
