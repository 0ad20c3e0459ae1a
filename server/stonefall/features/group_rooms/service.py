"""A group's standing room: one for all members, made when it is needed."""

from functools import partial

from stonefall.features.group_rooms.presence import Presence
from stonefall.features.group_rooms.store import CLUB, SHOWS_BOARD, GroupRoomStore, group_of
from stonefall.features.groups.service import Groups
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.live.custody import Access
from stonefall.live.engine import Engine
from stonefall.race.commands import Command, ShowOut, Welcome
from stonefall.race.events import BoardShown, Configured
from stonefall.race.refusal import Refusal
from stonefall.race.rules.club import is_deserted
from stonefall.race.rules.opening import club_opening
from stonefall.race.state.origin import Club
from stonefall.race.state.room import Room
from stonefall.store.living import is_deleted, present_id

ROUNDS_IN_A_ROOM = 50
"""A replay reads all of its room's results. So after this many, a room is replaced once it is deserted."""


class GroupRooms:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._registry = engine, engine.registry
        self._store, self._groups = GroupRoomStore(engine.store.pipeline), engine.service(Groups)
        self.presence = Presence(engine)
        engine.custody.doorkeepers[CLUB] = self._access
        engine.hooks.before_append(Configured).add(self._remember_settings)
        engine.hooks.before_append(BoardShown).add(self._remember_showing)
        self._groups.left.add(self._show_out)
        self._groups.ended.add(self._store.delete)
        shows = self._store.shows_board
        engine.service(Players).kept.append(
            Kept("shows board in groups", (SHOWS_BOARD,), export=shows.of, merge=shows.merge)
        )

    async def enter(self, group: str, member: str) -> str:
        """Gives the room's code. The code is stored before its room is made, so anyone can finish the job."""
        while True:
            code = await self._store.code(group)
            room = await self._room(group, code)
            if room and not self._is_spent(room):
                await self._perform(room.code, Welcome(member))
                return room.code
            if code and not room and await self._registry.is_free(code):
                await self._make(group, code)
            # Someone may have made it since it was looked for.
            elif room or not await self._room(group, code):
                await self._store.replace_code(group, code, await self._registry.free_code())

    async def _room(self, group: str, code: str | None) -> Room | None:
        """None if it has expired, after which its code may even be another's."""
        try:
            room = await self._registry.state_of(code) if code else None
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
            return None
        return room if room and group_of(room) == group else None

    def _is_spent(self, room: Room) -> bool:
        now, limits = self._engine.store.clock.now(), self._engine.settings.limits
        return room.round >= ROUNDS_IN_A_ROOM and not room.attendance and is_deserted(room, now, limits)

    async def _make(self, group: str, code: str) -> None:
        pick, options = await self._store.settings(group)
        showing = await self._store.showing(group, list((await self._groups.read(group)).members))
        opening = partial(club_opening, club=Club(CLUB, group), pick=pick, options=options, showing=showing)
        await self._registry.create_at(code, opening)

    async def _perform(self, code: str, command: Command) -> None:
        async with self._registry.open(code) as room:
            await room.perform(command)

    async def _access(self, group: str, code: str, viewer: str | None) -> Access:
        is_current = code == await self._store.code(group)
        if not await self._groups.is_member(group, viewer):
            return Access.OWN_ROUNDS
        return Access.ROOM if is_current else Access.ALL_ROUNDS

    async def _show_out(self, group: str, player: str) -> None:
        """After a merge the profile is the member, and the merge itself passes the seat on."""
        if await self._groups.is_member(group, await present_id(self._engine.store.pipeline, player)):
            return
        await self._store.shows_board.remove(player, group)
        await self.presence.forget(group, player)
        room = await self._room(group, await self._store.code(group))
        # A deleted player is signed out, and their id is not to be written anywhere new.
        if room and (player in room.members or not await is_deleted(self._engine.store.pipeline, player)):
            await self._perform(room.code, ShowOut(player))

    async def _remember_settings(self, _: Configured, room: Room) -> None:
        if group := group_of(room):
            await self._store.remember(group, room.pick, room.options)

    async def _remember_showing(self, event: BoardShown, room: Room) -> None:
        # A new room's first events only repeat what is remembered.
        if (group := group_of(room)) and event.player in room.members:
            shows = self._store.shows_board
            await (shows.add if event.shown else shows.remove)(event.player, group)
