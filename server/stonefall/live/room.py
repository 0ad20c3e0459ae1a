"""One room open in this process, as sockets and features use it."""

import asyncio
from collections.abc import Awaitable, Callable

from stonefall.live.context import Context
from stonefall.live.custody import Exposure, Need
from stonefall.live.room_copy import RoomCopy
from stonefall.live.viewing.broadcast import Broadcast
from stonefall.live.viewing.viewer import Viewer
from stonefall.live.writing.batch import Request
from stonefall.live.writing.writer import Writer
from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.decide import decide
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_admission
from stonefall.race.rules.opponents import planned_times
from stonefall.race.state.pick import Pick
from stonefall.race.state.room import Room
from stonefall.race.views.messages import Storage
from stonefall.store.errors import StoreUnavailable
from stonefall.store.logs import EMPTY, Entry

_TICK_MS = 1000
_SLACK_S = 0.005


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

    def screened(self, command: cmd.Command) -> cmd.Command:
        """For a command that comes from a socket. Raises Refusal."""
        return self._context.hooks.screen.command(command)

    async def start(self, host: str, chart_for: Callable[[Pick], Awaitable[Chart]]) -> None:
        """The room can change during any wait here, so the command's rule checks chart and plans again."""
        state = self.state
        if state.race:
            await self.perform(cmd.Start(host))
            return
        chart, levels = await chart_for(state.pick), state.options.bots
        plans = (
            cmd.Plans(chart, levels, await self._context.hooks.plan_opponents(chart, levels))
            if levels
            else None
        )
        await self.perform(cmd.Start(host, None if state.pick.chart else chart, plans))

    async def record_delivery(self, player: str, shown: Exposure) -> None:
        await self._context.custody.record(player, shown)

    async def require_no_embargo(self, player: str | None) -> None:
        made_for = self.state.managed or self.state.solo
        await self._context.custody.require(self.code, made_for, player, Need.EVERYTHING)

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
            self._check_tip()
        self._writer.appended_lately = False
        if self.loaded and not self._writer.stalled:
            self._do_if_needed(self._attendance())
            self._do_if_needed(cmd.Tick(living_nodes))
            race, now = self.state.race, self._now()
            if race and race.has_bots and self.state.under_way(now):
                # Between two ticks, or the computers would move in lumps.
                for at in (at for at in planned_times(race, now + _TICK_MS) if at > now):
                    asyncio.get_running_loop().call_later(
                        (at - now) / 1000 + _SLACK_S, self._do_if_needed, cmd.Tick()
                    )

    def hear(self, entry: Entry) -> None:
        if entry.id != self._copy.tip and not self._writer.stalled:
            self._copy.heard.append(entry)
            self._writer.commit()

    def check_log(self) -> None:
        self._copy.may_be_behind = True
        self._writer.commit()

    def _check_tip(self) -> None:
        """Nearly always there is nothing new, which all quiet rooms can learn from one call."""
        if self.loaded and not self._writer.stalled:
            self._context.store.logs.check_tip(self.code, self._copy.tip, self._take_check)
        else:
            self.check_log()

    def _take_check(self, is_same: int | Exception) -> None:
        if isinstance(is_same, StoreUnavailable):
            self._writer.note_outage()
        elif is_same != 1:
            self.check_log()

    def _do_if_needed(self, chore: cmd.Command) -> None:
        if not self._writer.stalled and decide(self.state, chore, self._now(), self._context.limits):
            self.submit(Request(chore, self._now()))

    def _attendance(self) -> cmd.ReportPresence:
        return cmd.ReportPresence(
            self._context.node, self.broadcast.players, self.broadcast.count_spectators()
        )

    def _report_attendance(self) -> None:
        self.submit(Request(self._attendance(), self._now()))

    def _react_to_own(self, event: ev.Event) -> None:
        if isinstance(event, ev.Joined):
            self._report_attendance()
        elif isinstance(event, ev.Ended):
            self._on_race_end(self.code, self.state.round)
