"""Matches those who wait, and starts their race once they are in its room.

All of it happens in the players' own repeated requests, so no process holds anything that a kill could lose.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from stonefall.features.charts.service import Charts
from stonefall.features.opponents.service import Opponents
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.quick.bodies import QueuePlace, QueueWish, QuickRoom
from stonefall.features.quick.pairing import Match, Ticket, computers_at, rivals_for
from stonefall.features.quick.store import PREFIX, QueueStore
from stonefall.live.engine import Engine
from stonefall.live.room import LiveRoom
from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import managed_opening
from stonefall.race.scoring.rating import shown_rating
from stonefall.race.state.options import USUAL, Options
from stonefall.race.state.origin import MANAGER, Managed
from stonefall.race.state.pick import Pick
from stonefall.race.state.room import Room

GATHER_MS = 8000
"""How long a match waits for someone who has not reached its room."""

Throttle = Callable[[str], None]
"""Raises Refusal if the caller has made too many things of a kind."""


class QuickRaces:
    def __init__(self, engine: Engine) -> None:
        self.store = QueueStore(engine.store.pipeline)
        self._engine, self._now = engine, engine.store.clock.now
        self._players, self._charts = engine.service(Players), engine.service(Charts)
        self._opponents = engine.service(Opponents)
        engine.store.backups.leave_out(PREFIX)
        self._players.kept.append(Kept("queue", erase=self.store.forget))
        self._players.newly_banned.add(self.leave)

    async def wait(self, player: str, wish: QueueWish, throttle: Throttle) -> QueuePlace:
        """Enters the queue or stays in it. Someone who has a race to go to is sent there instead."""
        own = await self.store.ticket(player)
        if own and own.match and await self._enter(player, own.match, wish.name):
            return _sent_to(own.match.code)
        if own is None or own.match or not await self.store.waiting.has(player, self._now()):
            throttle("ticket")
            old, own = own, await self._new_ticket(player, own)
            # If another tab was first, its ticket is as good.
            await self.store.swap(old, own)
            own = await self.store.ticket(player) or own
            if own.match:
                return _sent_to(own.match.code)
        now = self._now()
        await asyncio.gather(
            self.store.waiting.renew(player, now),
            self.store.racing_computers.remove(player),
            self.store.keep(player),
        )
        others, racing = await self._others(player, now), await self.store.racing_computers.count(now)
        rivals = rivals_for(own, others, now, self._engine.settings.max_racers)
        due = None if others else computers_at(own, wish, racing)
        if rivals or (due is not None and due <= now):
            throttle("match")
            match = await self._match([own, *rivals])
            if match and await self._enter(player, match, wish.name):
                return _sent_to(match.code)
        return QueuePlace(
            code=None,
            waiting=len(others),
            racing_computers=racing,
            computers_in_ms=None if due is None else max(0, due - now),
        )

    async def leave(self, player: str) -> None:
        await self.store.waiting.remove(player)

    async def attend(self, player: str, code: str) -> QuickRoom:
        """For a player who has the room open. The race starts when all are there, or enough in time."""
        own = await self.store.ticket(player)
        match = own.match if own and own.match and own.match.code == code else None
        async with self._engine.registry.open(code) as room:
            if match and _is_gathering(room.state):
                await self._start_if_due(room, match)
            state, now = room.state, self._now()
        waiting = await self.store.waiting.count(now)
        if _is_gathering(state) and not (match or state.is_racer(player)):
            return QuickRoom(state="watching", waiting=waiting)
        if _is_gathering(state):
            is_on = match and player in state.members and not _has_failed(state, match, now)
            return QuickRoom(state="gathering" if is_on else "off", waiting=waiting)
        if match and len(match.party) == 1 and state.is_solving(player, now):
            await self.store.racing_computers.renew(player, now)
        missed = match and not state.seat(player)
        return QuickRoom(state="off" if missed else "started", waiting=waiting)

    async def _new_ticket(self, player: str, last: Ticket | None) -> Ticket:
        rating = shown_rating((await self._players.store.rating_changes(player)).values())
        after_computers = bool(last and last.match and len(last.match.party) == 1)
        return Ticket(player, rating, self._now(), after_computers)

    async def _others(self, player: str, now: int) -> list[Ticket]:
        players = [other for other in await self.store.waiting.some(now) if other != player]
        tickets = await asyncio.gather(*map(self.store.ticket, players))
        return [ticket for ticket in tickets if ticket and not ticket.match]

    async def _match(self, party: Sequence[Ticket]) -> Match | None:
        """All or nobody. Tickets are taken in one order, so that of two rival matches one succeeds."""
        party = sorted(party, key=lambda ticket: ticket.player)
        options = (
            Options(rated=True, visibility="after")
            if len(party) > 1
            else replace(USUAL, bots=await self._opponents.levels_for(party[0].player))
        )
        code = await self._engine.registry.create(
            partial(managed_opening, managed=Managed("quick"), pick=fresh_pick(), options=options, racers={})
        )
        match = Match(code, tuple(ticket.player for ticket in party), self._now())
        for place, ticket in enumerate(party):
            if not await self.store.swap(ticket, replace(ticket, match=match)):
                for taken in party[:place]:
                    await self.store.swap(replace(taken, match=match), taken)
                return None
        await asyncio.gather(*map(self.store.waiting.remove, match.party))
        return match

    async def _enter(self, player: str, match: Match, typed_name: str | None) -> bool:
        """Seats the player. False if the match has nothing more for them."""
        try:
            async with self._engine.registry.open(match.code) as room:
                if not _is_gathering(room.state):
                    return room.state.is_solving(player, self._now())
                # Someone who comes back much later should see who is waiting by then.
                if self._now() - match.at >= GATHER_MS and not _is_due(room.state, match, self._now()):
                    return False
                if player not in room.state.members:
                    if typed_name and not await self._players.store.name(player):
                        # A name that is refused must not cost the race.
                        with suppress(Refusal):
                            await self._players.rename(player, typed_name)
                    name = await self._players.shown_name(player)
                    await room.perform(cmd.Join(player, name, is_invited=True))
                return True
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            return False

    async def _start_if_due(self, room: LiveRoom, match: Match) -> None:
        if not _is_due(room.state, match, self._now()) or not await self.store.may_start(match.code):
            return
        chart = await self._charts.chart_for(room.state.pick)

        async def taken(_: Pick) -> Chart:
            return chart

        # With none in stock the chart takes a while, in which someone may have gone.
        if not (_is_gathering(room.state) and _is_due(room.state, match, self._now())):
            return
        # A seat for someone who is not there would keep the others from their results.
        for absent in [member for member in room.state.members if not room.state.online(member)]:
            with suppress(Refusal):
                await room.perform(cmd.Leave(absent))
        await room.start(MANAGER, taken)


def _sent_to(code: str) -> QueuePlace:
    return QueuePlace(code=code, waiting=0, racing_computers=0, computers_in_ms=None)


def _is_gathering(room: Room) -> bool:
    return room.race is None


def _count_present(room: Room, match: Match) -> int:
    return sum(room.online(player) and room.is_racer(player) for player in match.party)


def _is_due(room: Room, match: Match, now: int) -> bool:
    present = _count_present(room, match)
    return present == len(match.party) or (present > 1 and now - match.at >= GATHER_MS)


def _has_failed(room: Room, match: Match, now: int) -> bool:
    """Computers wait for as long as their one person takes to arrive."""
    return len(match.party) > 1 and now - match.at >= GATHER_MS and not _is_due(room, match, now)
