"""Keep this group: the racers of a round become a group, however many of them ask at once.

A room notes its group's id before the group is made, so all who ask make the same one.
"""

import asyncio
from typing import NamedTuple

from stonefall.features.groups.bodies import GroupOffer
from stonefall.features.groups.group import Group
from stonefall.features.groups.service import Groups, new_id
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.store.functions import call_function
from stonefall.store.living import present_ids

OFFERED_FOR_MS = 86_400_000
_NOTE_LIFE_MS = 30 * 86_400_000
_MADE = " made"
"""Tells a group that has ended from one that is still to be made."""


class _Noted(NamedTuple):
    text: str
    group: Group | None
    """None too if none of the racers is in it, since the room then has other people."""


class Keeping:
    def __init__(self, engine: Engine) -> None:
        self._groups, self._registry = engine.service(Groups), engine.registry
        self._pipeline, self._now = engine.store.pipeline, engine.store.clock.now

    async def offer(self, player: str, code: str, round_number: int) -> GroupOffer:
        racers = await self._racers(player, code, round_number)
        if not racers:
            return GroupOffer(offer=None)
        group = (await self._noted(code, racers)).group
        if group and player in group.invited:
            return GroupOffer(offer="join", id=group.id, title=group.title)
        if group and player in group.members:
            can_invite = group.inviting(racers) != group
            return GroupOffer(offer="invite" if can_invite else "open", id=group.id, title=group.title)
        return GroupOffer(offer=None if group or await self._share_a_group(player, racers) else "keep")

    async def keep(self, player: str, code: str, round_number: int, title: str) -> GroupOffer:
        title, racers = self._groups.checked_title(title), await self._racers(player, code, round_number)
        if not racers:
            raise Refusal(
                "wrong-phase",
                "You can keep a group for a day after you have raced other people in an ordinary room.",
            )
        while True:
            text, group = await self._noted(code, racers)
            if group:
                if not group.opens_to(player, ""):
                    raise Refusal(
                        "not-joined", "These racers have a group already. Ask one of them for its link."
                    )
                # Accepting invites nobody, or it would ask again those who have declined.
                await self._groups.gather(player, group.id, racers if player in group.members else [])
                break
            if text and not text.endswith(_MADE):
                await self._groups.gather(player, text, racers, title)
                break
            await self._swap_note(code, text, new_id())
        await self._swap_note(code, text, text.removesuffix(_MADE) + _MADE)
        return await self.offer(player, code, round_number)

    async def _racers(self, player: str, code: str, round_number: int) -> list[str]:
        """Nobody, unless the player may make a group of them."""
        room, outcomes, _ = await self._registry.find(code, player, Need.VISIT)
        outcome = next((each for each in outcomes if each.round == round_number), None)
        if room is None or room.managed or room.club:
            return []
        if outcome is None or outcome.starts_at < self._now() - OFFERED_FOR_MS:
            return []
        raced = (result.player for result in outcome.people if result.player not in room.removed)
        racers = list(dict.fromkeys((await present_ids(self._pipeline, raced)).values()))
        return racers if player in racers and len(racers) > 1 else []

    async def _noted(self, code: str, racers: list[str]) -> _Noted:
        text = (await self._pipeline.call("HGET", _key(code), "id") or b"").decode()
        group = await self._groups.find(text.removesuffix(_MADE)) if text else None
        is_theirs = group and (group.members.keys() & racers or not text.endswith(_MADE))
        return _Noted(text, group if is_theirs else None)

    async def _swap_note(self, code: str, old: str, new: str) -> None:
        await call_function(self._pipeline, "swap_fields", _key(code), _NOTE_LIFE_MS, 1, "id", old, new)

    async def _share_a_group(self, player: str, racers: list[str]) -> bool:
        other = next(racer for racer in racers if racer != player)
        mine, theirs = await asyncio.gather(self._groups.ids_of(player), self._groups.ids_of(other))
        own = await asyncio.gather(*map(self._groups.find, set(mine).intersection(theirs)))
        return any(group and group.members.keys() >= set(racers) for group in own)


def _key(code: str) -> str:
    return f"sf:{{{code}}}:group"
