"""The one way in which a group is written.

The group itself changes in one step. What follows from that is in other keys: the players' lists, the
topics, and other features' data. That work is listed before the step, so any process can finish it.
"""

import asyncio
import secrets
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec

from stonefall.features.groups.group import Group
from stonefall.features.groups.store import GroupStore
from stonefall.live.engine import Engine
from stonefall.live.hooks import Hook
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.living import holding

MAX_GROUPS = 20
TO_FOLLOW_UP = "sf:groups:to-follow-up"
FOLLOW_UP_AFTER_MS = 20_000
_LOOK_EVERY_S = 5

Decide = Callable[[Group | None], Group | None]
"""Gives the group as it should be, or raises Refusal. It is asked again if another process wrote first."""


class _FollowUp(NamedTuple):
    group: str
    players: list[str]
    """Those whose tie to the group changes."""
    leavers: list[str]
    nonce: str

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()


class Changes:
    def __init__(self, engine: Engine, store: GroupStore) -> None:
        self.left, self.ended = Hook[str, str](), Hook[str]()
        self._store, self._pipeline, self._now = store, engine.store.pipeline, engine.store.clock.now
        self._jobs = Agenda(self._pipeline, TO_FOLLOW_UP)
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        engine.background.repeat("Following up changes to groups", self.follow_up_due, _LOOK_EVERY_S)

    def announce(self, group: str) -> None:
        self._pipeline.changed(f"group:{group}")

    async def make(self, group: str, decide: Decide, joiner: str | None = None) -> Group | None:
        """`joiner` is refused if this would put them in too many groups."""
        jobs = list[_FollowUp]()
        try:
            # Or a crowd that joins at once would mostly be deciding again.
            async with self._turns.setdefault(group, asyncio.Lock()):
                while True:
                    before = await self._store.read(group)
                    after = decide(before)
                    if after is None or after == before or await self._write(before, after, joiner, jobs):
                        return after
        finally:
            for job in jobs:
                await self._follow_up(job)

    async def follow_up_due(self) -> None:
        for job in await self._jobs.due(self._now()):
            await self._follow_up(msgspec.json.decode(job, type=_FollowUp))

    async def _write(
        self, before: Group | None, after: Group, joiner: str | None, jobs: list[_FollowUp]
    ) -> bool:
        old = before or Group(after.id, after.title)
        old_ties = old.ties()
        async with holding(self._pipeline, dict(after.ties().items() - old_ties.items())) as deleted:
            for player in deleted:
                after = after.forgetting(player, self._now())
            ties = after.ties()
            players = sorted(dict(ties.items() ^ old_ties.items()))
            leavers = sorted(old.members.keys() - after.members.keys())
            jobs.append(job := _FollowUp(after.id, players, leavers, secrets.token_hex(4)))
            await self._jobs.add(str(job), self._now() + FOLLOW_UP_AFTER_MS)
            # First, so that erasure finds the group whatever happens next.
            await asyncio.gather(*(self._store.lists[ties[p]].add(p, after.id) for p in players if p in ties))
            # Counted after adding, so that joins at the same instant cannot pass the limit together.
            if joiner in players and len(await self._store.joined.of(joiner)) > MAX_GROUPS:
                raise Refusal("limit", f"You can be in {MAX_GROUPS} groups. Leave one first.")
            is_saved = await self._store.save(before, after)
        for player in (*after.members, *after.invited) if after.title != old.title else ():
            self._pipeline.changed(keys.anything_of(player))
        return is_saved

    async def _follow_up(self, job: _FollowUp) -> None:
        """It goes by the group as it is now, so it is right whether or not the change was stored."""
        group = await self._store.read(job.group)
        while True:
            ties = group.ties() if group else {}
            await asyncio.gather(*(self._store.list_for(p, job.group, ties.get(p)) for p in job.players))
            listed, group = group, await self._store.read(job.group)
            if group == listed:
                break
        self.announce(job.group)
        for player in job.leavers:
            if ties.get(player) != "member":
                await self.left.run(job.group, player)
        if job.leavers and group is None:
            await self.ended.run(job.group)
        await self._jobs.drop(str(job))
