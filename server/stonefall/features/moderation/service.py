"""Imposes and lifts sanctions, and keeps banned players out of this process's rooms."""

from dataclasses import replace
from typing import get_args

from stonefall.features.moderation.reports import Reports
from stonefall.features.moderation.screen import HouseScreen
from stonefall.features.players.sanctions import Sanction, SanctionKind
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.live.batch import Request
from stonefall.live.engine import Engine
from stonefall.race.commands import Leave
from stonefall.race.erasure import NAMELESS
from stonefall.race.refusal import Refusal

_LOOK_EVERY_S = 0.25
_HOUR_MS = 3_600_000
_STATES: dict[SanctionKind, str] = {
    "ban": "not banned",
    "mute": "not muted",
    "lock": "free to choose a name",
    "disqualification": "not disqualified",
}


class Moderation:
    def __init__(self, engine: Engine) -> None:
        self.sanctions, self.reports = engine.service(Ranking).sanctions, Reports(engine)
        self.screen = engine.hooks.screen = HouseScreen(engine.settings, self.sanctions)
        self._registry, self._now = engine.registry, engine.store.clock.now
        self._players = engine.service(Players)
        self._players.banned, self._players.is_sanctioned = self._banned, self._is_sanctioned
        self._players.name_removed.add(self._lock_to_no_name)
        engine.hooks.player_erased.add(self._lock_to_no_name)
        engine.background.repeat("Keeping banned players out", self._expel_banned, _LOOK_EVERY_S)

    async def of_player(self, player: str) -> list[Sanction]:
        await self.sanctions.refresh()
        return [each for kind in get_args(SanctionKind) if (each := self.sanctions.on(player, kind))]

    async def impose(self, player: str, kind: SanctionKind, hours: int | None, reason: str = "") -> Sanction:
        """With no `hours`, for good. It takes the place of an earlier one of its kind."""
        if not (await self._players.store.exists(player) or await self._is_sanctioned(player)):
            raise Refusal("not-found", f"No player has the id {player[:40]!r}.")
        now, name = self._now(), await self._players.shown_name(player) if kind == "lock" else None
        sanction = Sanction(player, kind, now, hours and now + hours * _HOUR_MS, reason, name)
        await self.sanctions.put(sanction)
        if kind == "ban":
            await self._players.newly_banned.run(player)
        return sanction

    async def lift(self, player: str, kind: SanctionKind) -> None:
        await self.sanctions.refresh()
        if not self.sanctions.on(player, kind):
            raise Refusal("not-found", f"That player is {_STATES[kind]}.")
        await self.sanctions.lift(player, kind)

    async def _banned(self) -> frozenset[str]:
        return await self.sanctions.players_under("ban")

    async def _is_sanctioned(self, player: str) -> bool:
        return bool(await self.of_player(player))

    async def _lock_to_no_name(self, player: str) -> None:
        """A lock is the one place here that holds a name, also after it has run out."""
        await self.sanctions.refresh()
        if lock := self.sanctions.last(player, "lock"):
            await self.sanctions.put(replace(lock, name=NAMELESS))

    async def _expel_banned(self) -> None:
        """So that no stroke has to ask. A solo game keeps its player, who can go on after the ban."""
        banned = await self._banned()
        for room in self._registry.live_rooms() if banned else ():
            for player in banned & room.broadcast.players:
                if ban := self.sanctions.on(player, "ban"):
                    room.broadcast.dismiss(player, self.screen.refusal_for(ban))
            for player in () if room.state.solo else banned.intersection(room.state.members):
                room.submit(Request(Leave(player), self._now()))
