"""Turns tickets into matches, and sees each match to its end.

Every process does this. A party is claimed in one step and before anything is made for it, so a process that
loses the claim has wasted nothing. The winner keeps the match, and another takes it over if the winner dies.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from stonefall.features.players.service import Players
from stonefall.features.quick.match import Match
from stonefall.features.quick.pairing import Ticket, computers_at, parties
from stonefall.features.quick.starter import Starter
from stonefall.features.quick.store import QueueStore
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

QUEUE = "queue"
"""The topic of those who wait. A subscription also keeps its player's place."""
QUEUE_LENGTH = "queue_length"
BUSY_PAUSE_S = 0.05
_IDLE_PAUSE_S = 1
_PROMPT_FOR_MS = 2000
_LATE_PAUSE_S = 0.25


class Matchmaker:
    def __init__(self, engine: Engine, store: QueueStore) -> None:
        self._engine, self._store, self._now = engine, store, engine.store.clock.now
        self._node, self._banned = engine.registry.context.node, engine.service(Players).banned
        self._starter = Starter(engine, store)
        self._woken = asyncio.Event()
        self.wake = self._woken.set
        self._advancing: set[str] = set()
        self._last_seen: tuple[frozenset[str], int] = frozenset(), 0

    async def take_turn(self) -> None:
        """Ends when the next is due, which is at once while there is a party to make or to start."""
        self._woken.clear()
        pause_s = await self.pair()
        if not await self._keep_matches():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), pause_s)

    async def pair(self) -> float:
        """Gives how long the queue can be left alone, if nobody enters it."""
        tickets, racing, now = await self._store.tickets(), 0, self._now()
        if tickets:
            heard, at_computers, banned = await asyncio.gather(
                self._store.heard.all(now), self._store.racing_computers.all(now), self._banned()
            )
            here = heard - banned
            await asyncio.gather(*(self._store.drop(one) for one in tickets if one.player not in here))
            tickets = [ticket for ticket in tickets if ticket.player in here]
            racing = len(at_computers.difference(ticket.player for ticket in tickets))
            due = parties(tickets, now, self._engine.settings.max_racers, racing)
            await asyncio.gather(*map(self._claim, due))
        self._tell_of(frozenset(ticket.player for ticket in tickets), racing)
        if len(tickets) > 1:
            return 0
        at = computers_at(tickets[0], racing) if tickets else None
        return _IDLE_PAUSE_S if at is None else min(_IDLE_PAUSE_S, (at - now) / 1000)

    def _tell_of(self, waiting: frozenset[str], racing: int) -> None:
        """By what is stored, so that a process that died after its write has kept nobody in the dark."""
        if (waiting, racing) != self._last_seen:
            self._engine.topics.changed(QUEUE)
        if len(waiting) != len(self._last_seen[0]):
            self._engine.topics.changed(QUEUE_LENGTH)
        self._last_seen = waiting, racing

    async def _claim(self, party: Sequence[Ticket]) -> None:
        code = await self._engine.registry.free_code()
        if await self._store.claim(party, Match(code, self._now(), len(party), len(party) == 1, self._node)):
            self._engine.topics.changed(QUEUE)
            self.wake()

    async def _keep_matches(self) -> bool:
        """False if this process has none."""
        matches = await self._store.matches()
        if others := [m for m in matches if m.keeper != self._node and self._is_late(m)]:
            living = await self._engine.store.heartbeat(self._node)
            await asyncio.gather(*(self._take_over(m) for m in others if m.keeper not in living))
        own = [match for match in matches if match.keeper == self._node]
        for match in own:
            if match.code not in self._advancing:
                self._advancing.add(match.code)
                self._engine.background.spawn(self._advance(match))
        return bool(own)

    def _is_late(self, match: Match) -> bool:
        return self._now() - match.at >= _PROMPT_FOR_MS

    async def _take_over(self, match: Match) -> None:
        if await self._store.change(match, replace(match, keeper=self._node)):
            self._engine.topics.changed(QUEUE)
            self.wake()

    async def _advance(self, match: Match) -> None:
        """In a task of its own, since a chart can take seconds. What fails is tried again."""
        try:
            await self._starter.advance(match)
        except (Refusal, StoreUnavailable):
            pass
        except Exception:
            _log.exception("Starting the quick race %s failed", match.code)
        if self._is_late(match):
            await asyncio.sleep(_LATE_PAUSE_S)
        self._advancing.discard(match.code)
