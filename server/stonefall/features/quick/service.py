"""What players ask of the queue. The matchmaker does the rest, with nobody asking."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from stonefall.features.opponents.service import Opponents
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.quick.bodies import QueuePlace, QueueWish, QuickRoom
from stonefall.features.quick.match import QUICK, Invitation, Match
from stonefall.features.quick.matchmaker import BUSY_PAUSE_S, QUEUE, QUEUE_LENGTH, Matchmaker
from stonefall.features.quick.pairing import Ticket, computers_at
from stonefall.features.quick.starter import quick_room, unseat
from stonefall.features.quick.store import PREFIX, QueueStore
from stonefall.live.engine import Engine
from stonefall.live.room import LiveRoom
from stonefall.live.topics.kind import Kind
from stonefall.race import commands as cmd
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import managed_opening
from stonefall.race.scoring.rating import shown_rating
from stonefall.race.state.options import USUAL, Options

_RENEW_EVERY_S = 1

Throttle = Callable[[str], None]
"""Raises Refusal if the caller has made too many things of a kind."""


class QuickRaces:
    def __init__(self, engine: Engine) -> None:
        self.store = QueueStore(engine.store.pipeline)
        self.matchmaker = Matchmaker(engine, self.store)
        self._registry, self._topics, self._now = engine.registry, engine.topics, engine.store.clock.now
        self._players, self._opponents = engine.service(Players), engine.service(Opponents)
        engine.store.backups.leave_out(PREFIX)
        self._players.kept.append(Kept("queue", erase=self._forget, merge=lambda old, _: self._forget(old)))
        self._players.newly_banned.add(self._forget)
        engine.topics.declare(Kind(QUEUE, gap_s=0.5, rooms=self._rooms_of, left=self._unsubscribed))
        engine.topics.declare(Kind(QUEUE_LENGTH))
        engine.background.repeat("Making quick races", self.matchmaker.take_turn, BUSY_PAUSE_S)
        engine.background.repeat("Keeping places in the queue", self.renew_presence, _RENEW_EVERY_S)

    async def wait(self, player: str, wish: QueueWish, throttle: Throttle) -> QueuePlace:
        """Enters the queue or stays in it. Someone who has a race to go to is seated there instead."""
        # Before a ticket is written, or the matchmaker would drop it.
        await self.store.heard.renew([player], self._now())
        while True:
            own, invitation = await asyncio.gather(self.store.ticket(player), self.store.invitation(player))
            if invitation and await self._accept(player, invitation, wish.name):
                return QueuePlace(code=invitation.code, waiting=0, racing_computers=0, computers_in_ms=None)
            if own is None:
                # A ticket leads to one room at most, so this bounds the rooms too.
                throttle("ticket")
            base = own or await self._new_ticket(player, invitation)
            ticket = replace(base, computers=wish.computers, again=wish.again)
            if ticket != own:
                if not await self.store.enter(ticket, own, invitation):
                    continue
                self.matchmaker.wake()
            place = await self._place_of(ticket)
            if place.computers_in_ms == 0:
                await self.matchmaker.pair()
            if not await self.store.invitation(player):
                return place

    async def leave(self, player: str) -> None:
        """A seat that was taken stays, since another tab may be on its way there."""
        await self._withdraw(player, unless_seated=True)

    async def standing_in(self, player: str, code: str) -> QuickRoom:
        # The match first: it goes only after its race has started.
        match, invitation, waiting = await asyncio.gather(
            self.store.match(code), self.store.invitation(player), self.store.waiting(self._now())
        )
        room, count = await self._registry.state_of(code), len(waiting - {player})
        is_invited = invitation is not None and invitation.code == code
        if room.race:
            return QuickRoom(
                state="off" if is_invited and not room.seat(player) else "started", waiting=count
            )
        if match and not match.is_off and room.is_racer(player):
            return QuickRoom(state="gathering", waiting=count)
        return QuickRoom(state="off" if is_invited or room.is_racer(player) else "watching", waiting=count)

    async def renew_presence(self) -> None:
        """Of those who are connected to this process, so that it lapses if the process dies."""
        now, waiting = self._now(), set[str]().union(*self._topics.present(QUEUE).values())
        racing = [
            player
            for room in self._registry.live_rooms()
            if room.state.options.bots and room.state.managed == QUICK
            for player in room.state.members
            if room.state.online(player) and room.state.is_solving(player, now)
        ]
        await asyncio.gather(
            self.store.heard.renew(waiting, now, adding=False), self.store.racing_computers.renew(racing, now)
        )

    async def _new_ticket(self, player: str, last: Invitation | None) -> Ticket:
        changes, _ = await asyncio.gather(
            self._players.store.rating_changes(player), self.store.racing_computers.remove(player)
        )
        after_computers = bool(last and last.has_computers)
        return Ticket(player, shown_rating(changes.values()), self._now(), after_computers=after_computers)

    async def _place_of(self, own: Ticket) -> QueuePlace:
        now = self._now()
        waiting, racing = await asyncio.gather(self.store.waiting(now), self.store.racing_computers.all(now))
        others, racing = waiting - {own.player}, racing - waiting - {own.player}
        due = None if others else computers_at(own, len(racing))
        return QueuePlace(
            code=None,
            waiting=len(others),
            racing_computers=len(racing),
            computers_in_ms=None if due is None else max(0, due - now),
        )

    async def _accept(self, player: str, invitation: Invitation, typed_name: str | None) -> bool:
        """Seats the player. False if the match has nothing more for them."""
        match = await self._match_if_on(invitation.code)
        if match and not await self._registry.context.store.logs.exists(match.code):
            await self._make_room(match, player)
        async with quick_room(self._registry, invitation.code) as room:
            if room is None:
                return False
            if match and not room.state.race:
                if not room.state.is_racer(player):
                    await self._seat(room, player, typed_name)
                # A seat that was taken as the match was called off would be left for good.
                if await self._match_if_on(match.code):
                    return room.state.is_racer(player)
                await room.perform()
                await unseat(room, player)
            return room.state.is_solving(player, self._now())

    async def _match_if_on(self, code: str) -> Match | None:
        match = await self.store.match(code)
        return match if match and not match.is_off else None

    async def _make_room(self, match: Match, first_comer: str) -> None:
        """Under the match's code, so that any number of tries make one room."""
        options = (
            replace(USUAL, bots=await self._opponents.levels_for(first_comer))
            if match.has_computers
            else Options(rated=True, visibility="after")
        )
        opening = partial(managed_opening, managed=QUICK, pick=fresh_pick(), options=options, racers={})
        await self._registry.create_at(match.code, opening)

    async def _seat(self, room: LiveRoom, player: str, typed_name: str | None) -> None:
        if typed_name and not await self._players.store.name(player):
            # A name that is refused must not cost the race.
            with suppress(Refusal):
                await self._players.rename(player, typed_name)
        await room.perform(cmd.Join(player, await self._players.shown_name(player), is_invited=True))

    async def _withdraw(self, player: str, *, unless_seated: bool) -> None:
        """From the queue, or from a match that has not started, whose party then need not wait."""
        while True:
            ticket, invitation = await asyncio.gather(
                self.store.ticket(player), self.store.invitation(player)
            )
            if ticket:
                is_done = await self.store.drop(ticket)
            elif invitation and (match := await self._match_if_on(invitation.code)):
                async with quick_room(self._registry, match.code) as room:
                    if unless_seated and room and room.state.is_racer(player):
                        return
                is_done = await self.store.decline(player, invitation, match)
            else:
                return
            if is_done:
                # Another tab of theirs then takes a new place.
                self._topics.changed(QUEUE, QUEUE_LENGTH)
                return

    async def _forget(self, player: str) -> None:
        await self._withdraw(player, unless_seated=False)
        await self.store.forget(player)

    async def _unsubscribed(self, _: str, player: str) -> None:
        """A match stands, since the page may only have lost its connection for a moment."""
        while ticket := await self.store.ticket(player):
            if await self.store.drop(ticket):
                self._topics.changed(QUEUE, QUEUE_LENGTH)

    async def _rooms_of(self, _: str, players: Collection[str]) -> Mapping[str, str]:
        codes = {match.code for match in await self.store.matches() if not match.is_off}
        invitations = await asyncio.gather(*map(self.store.invitation, players if codes else ()))
        return {
            player: invitation.code
            for player, invitation in zip(players, invitations, strict=False)
            if invitation and invitation.code in codes
        }
