"""Makes ghosts, and starts attempts against them."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from stonefall.features.daily.schedule import daily_of
from stonefall.features.daily.service import Daily
from stonefall.features.ghosts.bodies import GhostInfo
from stonefall.features.ghosts.ghost import Ghost, trail_of
from stonefall.features.ghosts.store import GhostStore
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Solo


class Ghosts:
    def __init__(self, engine: Engine) -> None:
        self._store = GhostStore(engine.store.pipeline)
        self._keep_ms = engine.settings.keep_replay_ms
        self._players, self._replays = engine.service(Players), engine.service(Replays)
        self._solo, self._daily = engine.service(SoloGames), engine.service(Daily)
        self._solo.sources["ghost"] = self._begin_against
        self._players.profile_parts.append(self._profile_part)
        engine.hooks.player_erased.add(self._erase)

    async def make(self, code: str, round_number: int, player: str) -> str:
        """The id is a secret of its own, so that a ghost's link does not lead to the replay."""
        room, outcome, _ = await self._replays.find(code, round_number, player)
        time_ms = next((result.time_ms for result in outcome.results if result.player == player), None)
        if room is None or time_ms is None or (room.solo and room.solo.practice):
            raise Refusal("not-found", "A ghost needs a timed solve of your own.")
        replay = await self._replays.read(code, round_number)
        moves = next(run.moves for run in replay.runs if run.result.player == player)
        solo = room.solo if room.solo and room.solo.kind not in ("endless", "ghost") else None
        ghost_id = secrets.token_urlsafe(9)
        await self._store.sent.add(player, ghost_id)
        await self._store.put(
            ghost_id, Ghost(player, outcome.chart, solo, time_ms, trail_of(moves)), self._keep_ms
        )
        return ghost_id

    async def describe(self, ghost_id: str) -> GhostInfo:
        ghost = await self._named(ghost_id)
        return GhostInfo(
            name=await self._players.shown_name(ghost.player),
            chart=fixed_pick("fresh", ghost.chart).billing,
            daily=ghost.solo.key if ghost.solo and daily_of(ghost.solo.origin) else None,
            time_ms=ghost.time_ms,
            trail=ghost.trail,
        )

    async def _begin_against(self, player: str, ghost_id: str) -> str:
        ghost = await self._named(ghost_id)
        if ghost.solo and (daily := daily_of(ghost.solo.origin)):
            return await self._daily.begin(player, *daily, ghost=ghost_id)
        solo = replace(ghost.solo or Solo("ghost", ghost_id), ghost=ghost_id)
        return await self._solo.attempt(player, ghost.chart, solo)

    async def _named(self, ghost_id: str) -> Ghost:
        ghost = await self._store.get(ghost_id)
        if ghost is None:
            raise Refusal("not-found", "There is no such ghost. It may have expired.")
        return ghost

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        return {"ghosts": await self._store.sent.of(player)}

    async def _erase(self, player: str) -> None:
        for ghost_id in await self._store.sent.of(player):
            await self._store.delete(ghost_id)
            await self._store.sent.remove(player, ghost_id)
