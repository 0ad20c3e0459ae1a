"""A tournament that is for one group. Only its members can see it, enter it or host it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from stonefall.features.daily.service import Daily
from stonefall.features.groups.service import Groups
from stonefall.features.tournaments import notices
from stonefall.features.tournaments.hosting import Hosting
from stonefall.features.tournaments.rounds import Rounds, heat_codes
from stonefall.features.tournaments.state import KIND
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.custody import Access
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import PEOPLE, Kind
from stonefall.race.commands import ShowOut
from stonefall.race.refusal import Refusal
from stonefall.store.living import is_deleted, present_id

_NOT_FOR_YOU = "This tournament is only for the members of one group, and you are not in that group."


class MembersOnly:
    def __init__(
        self,
        engine: Engine,
        store: TournamentStore,
        rounds: Rounds,
        hosting: Hosting,
        pass_on: Callable[[str, str, str], Awaitable[None]],
    ) -> None:
        """`pass_on` takes a tournament's code, and gives one player's part in it to another."""
        self._store, self._rounds, self._hosting, self._pass_on = store, rounds, hosting, pass_on
        self._groups, self._today = engine.service(Groups), engine.service(Daily).today
        self._topics, self._pipeline = engine.topics, engine.store.pipeline
        engine.custody.doorkeepers[KIND] = self._access
        self._groups.left.add(self._see_off)
        self._groups.ended.add(self._forget)
        self._groups.members_topics.append(notices.GROUPS_LIST)
        self._topics.declare(Kind(notices.GROUPS_LIST, self._admit_to_list, gap_s=2, reads_per_second=10))

    async def admits(self, group: str | None, player: str | None) -> bool:
        return group is None or await self._groups.is_member(group, player)

    async def require(self, group: str | None, player: str | None) -> None:
        if not await self.admits(group, player):
            raise Refusal("not-found", _NOT_FOR_YOU)

    @asynccontextmanager
    async def acting(self, group: str, player: str) -> AsyncIterator[None]:
        """Around a member's writes, during which they may be removed."""
        await self._groups.require_member(group, player)
        try:
            yield
        finally:
            await self._see_off(group, player)

    async def _access(self, group: str, _room: str, viewer: str | None) -> Access:
        return Access.ROOM if await self.admits(group, viewer) else Access.OWN_ROUNDS

    async def _admit_to_list(self, group: str, player: str | None) -> list[str]:
        await self._groups.require_member(group, player)
        return [PEOPLE]

    async def _see_off(self, group: str, player: str) -> None:
        """Does nothing to a member."""
        if await self._groups.is_member(group, player):
            return
        codes, found = await self._store.of_group(group), await self._groups.find(group)
        for code in codes:
            for kind in notices.KINDS_BY_CODE:
                self._topics.readmit(f"{kind}:{code}", player)
        # A merge of profiles moves their entries itself.
        if await present_id(self._pipeline, player) != player:
            return
        holder = found.holder(player, self._today()) if found else player
        for code in set(codes).intersection(await self._store.of_player(player)):
            # It may have been deleted.
            with suppress(Refusal):
                if holder == player:
                    await self._hosting.shut_out(code, player, found.owner if found else None)
                else:
                    await self._pass_on(code, player, holder)
        # They may be watching a heat. A deleted player is signed out, and their id is written nowhere new.
        for code in () if await is_deleted(self._pipeline, player) else codes:
            with suppress(Refusal):
                if running := (await self._store.get(code)).running:
                    await self._rounds.command(heat_codes(running), ShowOut(player))

    async def _forget(self, group: str) -> None:
        """One that has begun stays for its players' exports."""
        for code in await self._store.of_group(group):
            with suppress(Refusal):
                while not (tournament := await self._store.get(code)).has_begun:
                    await self._store.delete(tournament)
        await self._store.drop_list_of(group)
