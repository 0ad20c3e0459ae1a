"""One room open in this process, as sockets and features use it."""

import asyncio
from collections.abc import Callable

from stonefall.live.batch import Request
from stonefall.live.broadcast import Broadcast
from stonefall.live.context import Context
from stonefall.live.delivery import Exposure, record_delivery
from stonefall.live.room_copy import RoomCopy
from stonefall.live.viewer import Viewer
from stonefall.live.writer import Writer
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.decide import decide
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_admission
from stonefall.race.state.room import Room
from stonefall.race.views.messages import Storage
from stonefall.store.logs import EMPTY, Entry


class LiveRoom:
    __slots__ = ("_context", "_copy", "_now", "_on_race_end", "_writer", "close", "code", "submit")

    def __init__(self, code: str, context: Context, on_race_end: Callable[[str, int], None]) -> None:
        self.code = code
        self._context = context
        self._on_race_end = on_race_end
        self._now = context.store.clock.now
        self._copy = RoomCopy(code, context, self.perform)
        context.store.pubsub.follow(code, self)
        self._writer = Writer(code, self._copy, context, self._react_to_own)
        self.submit: Callable[[Request], None] = self._writer.enqueue
        self.close: Callable[[Refusal], None] = self._writer.close

    @property
    def state(self) -> Room:
        return self._copy.state

    @property
    def broadcast(self) -> Broadcast:
        return self._copy.broadcast

    @property
    def loaded(self) -> bool:
        return self._copy.tip != EMPTY

    @property
    def closed(self) -> Refusal | None:
        return self._writer.closed

    async def perform(self, command: cmd.Command | None = None) -> None:
        """Waits for the outcome, and raises a refusal. With no command, waits until the state is current."""
        answer: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.submit(
            Request(command, self._now(), lambda _, why: None if answer.done() else answer.set_result(why))
        )
        if refusal := await answer:
            raise Refusal(refusal.code, refusal.message)

    async def record_delivery(self, player: str, shown: Exposure) -> None:
        await record_delivery(self._context.hooks, player, shown)

    def attach(self, viewer: Viewer) -> None:
        if self.closed:
            raise Refusal(self.closed.code, self.closed.message)
        here = self.state.attendance.get(self._context.node)
        spectators = (
            self.state.spectators - (here.spectators if here else 0) + self.broadcast.count_spectators()
        )
        tabs = self.broadcast.count_tabs(viewer.player)
        require_admission(self.state, viewer.player, spectators, tabs, self._context.limits)
        self.broadcast.add(viewer)
        if self._writer.stalled:
            viewer.send(self._context.encode(Storage(up=False)))
        # Other processes publish their strokes only while one that attends may want them.
        if viewer.player in self.state.members or (here is None and self.state.attendance):
            self._report_attendance()

    def detach(self, viewer: Viewer) -> None:
        self.broadcast.discard(viewer)
        if viewer.player in self.state.members:
            self._report_attendance()

    def tick(self, living_nodes: frozenset[str] | None) -> None:
        # An append that succeeded has just shown where the log ends.
        if not self._writer.appended_lately:
            self.check_log()
        self._writer.appended_lately = False
        if self.loaded and not self._writer.stalled:
            for chore in (self._attendance(), cmd.Tick(living_nodes)):
                if decide(self.state, chore, self._now(), self._context.limits):
                    self.submit(Request(chore, self._now()))

    def hear(self, entry: Entry) -> None:
        if entry.id != self._copy.tip and not self._writer.stalled:
            self._copy.heard.append(entry)
            self._writer.commit()

    def check_log(self) -> None:
        self._copy.may_be_behind = True
        self._writer.commit()

    def _attendance(self) -> cmd.Attend:
        return cmd.Attend(self._context.node, self.broadcast.players, self.broadcast.count_spectators())

    def _report_attendance(self) -> None:
        self.submit(Request(self._attendance(), self._now()))

    def _react_to_own(self, event: ev.Event) -> None:
        if isinstance(event, ev.Joined):
            self._report_attendance()
        elif isinstance(event, ev.Ended):
            self._on_race_end(self.code, self.state.round)
