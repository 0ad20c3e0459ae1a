"""Imposes and lifts sanctions, and keeps banned players out of this process's rooms."""

from dataclasses import replace

from stonefall.features.moderation.reports import Reports
from stonefall.features.moderation.screen import HouseScreen
from stonefall.features.players.sanctions import Sanction, SanctionKind
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.live.writing.batch import Request
from stonefall.race.commands import Leave
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.store.living import holding_present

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
        self._players, self._pipeline = engine.service(Players), engine.store.pipeline
        self.sanctions, self.reports = self._players.sanctions, Reports(engine)
        self.screen = engine.hooks.screen = HouseScreen(engine.settings, self.sanctions)
        self._registry, self._now = engine.registry, engine.store.clock.now
        self._players.name_removed.add(self._lock_to_no_name)
        engine.background.repeat("Keeping banned players out", self._expel_banned, _LOOK_EVERY_S)

    async def impose(self, player: str, kind: SanctionKind, hours: int | None, reason: str = "") -> Sanction:
        """With no `hours`, for good. It takes the place of an earlier one of its kind."""
        players = self._players
        async with holding_present(self._pipeline, [player]) as present:
            player = present.get(player, player)
            if not present or not (await players.store.exists(player) or await players.is_sanctioned(player)):
                raise Refusal("not-found", f"No player has the id {player[:40]!r}.")
            now, name = self._now(), await players.allowed_name(player) if kind == "lock" else None
            sanction = Sanction(player, kind, now, hours and now + hours * _HOUR_MS, reason, name)
            await self.sanctions.put(sanction)
        if kind == "ban":
            await self._players.newly_banned.run(player)
        return sanction

    async def lift(self, player: str, kind: SanctionKind) -> None:
        player = await self._players.present_id(player)
        await self.sanctions.refresh()
        if not self.sanctions.on(player, kind):
            raise Refusal("not-found", f"That player is {_STATES[kind]}.")
        await self.sanctions.lift(player, kind)

    async def _lock_to_no_name(self, player: str) -> None:
        """A lock is the one place here that holds a name, also after it has run out."""
        await self.sanctions.refresh()
        if lock := self.sanctions.last(player, "lock"):
            await self.sanctions.put(replace(lock, name=NAMELESS))

    async def _expel_banned(self) -> None:
        """So that no stroke has to ask. A solo game keeps its player, who can go on after the ban."""
        banned = await self._players.banned()
        for room in self._registry.live_rooms() if banned else ():
            for player in banned & room.broadcast.players:
                if ban := self.sanctions.on(player, "ban"):
                    room.broadcast.dismiss(player, self.screen.refusal_for(ban))
            for player in () if room.state.solo else banned.intersection(room.state.members):
                room.submit(Request(Leave(player), self._now()))
