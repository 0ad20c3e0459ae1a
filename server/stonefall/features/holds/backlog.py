"""The solves that wait for an operator: their list, reminders of them, and an end to the wait."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from stonefall.features.holds.bodies import REASONS, HeldSolve
from stonefall.features.holds.store import HoldStore, SolveId
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal

_log = logging.getLogger(__name__)

LAPSE_DAYS = 14
_HOUR_MS = 3_600_000
_DAY_MS = 24 * _HOUR_MS
_LOOK_EVERY_S = 5
_MOST_LISTED = 100


class Backlog:
    def __init__(self, engine: Engine, store: HoldStore, lapse: Callable[[SolveId], Awaitable[None]]) -> None:
        self._store, self._lapse = store, lapse
        self._players, self._now = engine.service(Players), engine.store.clock.now
        self._told_at = 0
        engine.background.repeat("Tending held solves", self.tend, _LOOK_EVERY_S)

    async def held(self) -> list[HeldSolve]:
        """The oldest hundred."""
        return await self._described(await self._store.queue(_MOST_LISTED))

    async def rejected(self) -> list[HeldSolve]:
        """The latest hundred."""
        return await self._described(await self._store.rejected())

    async def has_waited(self, days: int) -> bool:
        return bool(await self._store.queue(1, self._now() - days * _DAY_MS))

    async def tend(self) -> None:
        if not await self._store.count():
            return
        now = self._now()
        too_old = now - LAPSE_DAYS * _DAY_MS
        if await self._store.first_told(now) <= too_old:
            for solve in await self._store.queue(_MOST_LISTED, too_old):
                # One whose replay is out of reach must not hold up the others.
                with suppress(Refusal):
                    await self._lapse(solve)
        await self._remind(now)

    async def _remind(self, now: int) -> None:
        """At once after a start, then hourly while more are held, and otherwise daily."""
        pause_ms = _HOUR_MS if await self._store.count(since=self._told_at + 1) else _DAY_MS
        if now - self._told_at >= pause_ms and (count := await self._store.count()):
            self._told_at = now
            _log.warning(
                "Held solves that wait for your verdict: %s. One that is not accepted within %s days is "
                "rejected. `stonefall admin held` lists them, and `stonefall admin link` opens the console. "
                "Give either command the --data-dir or --redis-url that this server has, if any.",
                count,
                LAPSE_DAYS,
            )

    async def _described(self, solves: list[SolveId]) -> list[HeldSolve]:
        return list(filter(None, await asyncio.gather(*map(self._describe, solves))))

    async def _describe(self, solve: SolveId) -> HeldSolve | None:
        case = (await self._store.read(solve)).case
        if case is None:
            return None
        return HeldSolve(
            code=solve.code,
            round=solve.round,
            player=solve.player,
            name=await self._players.allowed_name(solve.player),
            kind=case.kind,
            key=case.key,
            chart=case.chart,
            time_ms=case.time_ms,
            at=case.at,
            reason=REASONS[case.doubt],
        )
