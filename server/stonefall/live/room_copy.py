"""This process's copy of a room, which follows the log and shows each change to the room's viewers."""

from collections import deque
from collections.abc import Awaitable, Callable

from stonefall.live.context import Context
from stonefall.live.history import history
from stonefall.live.viewing.broadcast import Broadcast
from stonefall.race.apply import apply
from stonefall.race.commands import Command
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import removal_from
from stonefall.race.state.room import Room
from stonefall.store.logs import EMPTY, Entry, LogShortened


class RoomCopy:
    state: Room
    broadcast: Broadcast

    __slots__ = ("_code", "_context", "_perform", "broadcast", "heard", "may_be_behind", "state", "tip")

    def __init__(self, code: str, context: Context, perform: Callable[[Command], Awaitable[None]]) -> None:
        self.tip = EMPTY
        """The entry up to which `state` has the log. While it is EMPTY, there is no state yet."""
        self.may_be_behind = True
        self.heard: deque[Entry] = deque()
        """Published by other processes, and not yet taken in."""
        self._code = code
        self._context = context
        self._perform = perform

    def take_heard(self) -> None:
        while self.heard:
            entry = self.heard.popleft()
            if entry.after == self.tip != EMPTY:
                self._take(entry)
                self.broadcast.publish()
            elif entry.id != self.tip:
                self.may_be_behind = True

    async def catch_up(self) -> bool:
        """True if there was anything new."""
        before = self.tip
        self.may_be_behind = False
        try:
            if before == EMPTY:
                await self._load()
            else:
                async for entry in self._context.store.logs.read(self._code, before):
                    self._take(entry)
        except LogShortened:
            await self._load()
        if self.tip != before:
            self.broadcast.publish()
        return self.tip != before

    async def _load(self) -> None:
        """Reads the log from its start. Viewers stay connected, and are then sent everything again."""
        state: Room | None = None
        broadcast, tip = None, EMPTY
        async for tip, events in history(self._context.store, self._code):  # noqa: B007
            for event in events:
                state = apply(state, event)
                if broadcast is None:
                    broadcast = Broadcast(state, self._context, self._perform)
                else:
                    broadcast.note(event, state)
        if state is None or broadcast is None:
            raise Refusal("not-found", f"There is no room {self._code}. It may have expired.")
        viewers = broadcast.take_over(self.broadcast) if self.tip != EMPTY else []
        self.state, self.broadcast, self.tip = state, broadcast, tip
        for viewer in viewers:
            if viewer.player in state.removed:
                viewer.dismiss(removal_from(state))
            else:
                broadcast.add(viewer)

    def _take(self, entry: Entry) -> None:
        for event in entry.events():
            self.state = apply(self.state, event)
            self.broadcast.note(event, self.state)
        self.tip = entry.id
