"""The one way in which a group is written.

The group itself changes in one step. What follows from that is in other keys: the players' lists, the
topics, and other features' data. That work is listed before the step, so any process can finish it.
"""

import asyncio
import logging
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
from stonefall.store.errors import StoreUnavailable
from stonefall.store.living import holding_present

_log = logging.getLogger(__name__)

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

    async def make(self, group: str, decide: Decide, joiner: str | None = None) -> None:
        """`joiner` is refused if this would put them in too many groups."""
        jobs, saved = list[_FollowUp](), None
        try:
            # Or a crowd that joins at once would mostly be deciding again.
            async with self._turns.setdefault(group, asyncio.Lock()):
                while saved is None:
                    before = await self._store.read(group)
                    after = decide(before)
                    if after is None or after == before:
                        return
                    saved = await self._write(before, after, joiner, jobs)
        finally:
            for job in jobs:
                await self._follow_up(job, saved)

    async def follow_up_due(self) -> None:
        for job in await self._jobs.due(self._now()):
            change = msgspec.json.decode(job, type=_FollowUp)
            try:
                await self._follow_up(change)
            except StoreUnavailable:
                raise
            except Exception:
                _log.exception("A change to a group could not be followed up yet")

    async def _write(
        self, before: Group | None, after: Group, joiner: str | None, jobs: list[_FollowUp]
    ) -> Group | None:
        """Gives what it stored, or None if another process wrote first. It adds to `jobs` what it lists."""
        old, now = before or Group(after.id, after.title), self._now()
        old_ties = old.ties()
        newly_tied = [player for player, tie in after.ties().items() if old_ties.get(player) != tie]
        async with holding_present(self._pipeline, newly_tied) as present:
            for player in newly_tied:
                if player not in present:
                    after = after.forgetting(player, now)
                elif present[player] != player:
                    after = after.merging(player, present[player], now)
            ties = after.ties()
            if players := [each for each in {*ties, *old_ties} if ties.get(each) != old_ties.get(each)]:
                leavers = [each for each in players if old_ties.get(each) == "member"]
                jobs.append(job := _FollowUp(after.id, players, leavers, secrets.token_hex(4)))
                await self._jobs.add(str(job), now + FOLLOW_UP_AFTER_MS)
            # First, so that erasure finds the group whatever happens next.
            await asyncio.gather(*(self._store.lists[ties[p]].add(p, after.id) for p in players if p in ties))
            # Counted after adding, so that joins at the same instant cannot pass the limit together.
            if joiner in players and len(await self._store.joined.of(joiner)) > MAX_GROUPS:
                raise Refusal("limit", f"You can be in {MAX_GROUPS} groups. Leave one first.")
            saved = await self._store.save(before, after)
        self.announce(after.id)
        for player in (*after.members, *after.invited) if after.title != old.title else ():
            self._pipeline.changed(keys.anything_of(player))
        return saved

    async def _follow_up(self, job: _FollowUp, group: Group | None = None) -> None:
        """It goes by the group as it is now, so it is right whether or not the change was stored."""
        group = group if group and group.members else await self._store.read(job.group)
        while True:
            ties = group.ties() if group else {}
            await asyncio.gather(*(self._store.list_for(p, job.group, ties.get(p)) for p in job.players))
            if await self._store.is_current(job.group, group):
                break
            group = await self._store.read(job.group)
        for player in job.leavers:
            if ties.get(player) != "member":
                await self.left.run(job.group, player)
        if job.leavers and group is None:
            await self.ended.run(job.group)
        await self._jobs.drop(str(job))
