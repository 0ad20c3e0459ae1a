"""One room open in this process: it commits commands to the log and follows what others commit."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from stonefall import metrics
from stonefall.jobs.callers import charged
from stonefall.live.appending import Transition, append
from stonefall.live.broadcast import Broadcast
from stonefall.live.context import Context
from stonefall.live.delivery import Exposure, record_delivery
from stonefall.live.history import history
from stonefall.live.viewer import Viewer
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.apply import apply
from stonefall.race.decide import decide
from stonefall.race.refusal import SERVER_FAULT, Refusal
from stonefall.race.rules.guards import REMOVED, require_admission
from stonefall.race.state.room import Room
from stonefall.race.views.messages import Storage
from stonefall.store.errors import NewerFormat, StoreUnavailable
from stonefall.store.logs import EMPTY, Entry, LogRewound, LogShortened

_log = logging.getLogger(__name__)

_MAX_WAITING = 4096
_MAX_BATCH = 256
_RETRY_S = 0.2

Verdict = list[ev.Event] | Refusal
Reply = Callable[[Verdict], None]
Meter = Callable[[float], None]


class _Request(NamedTuple):
    command: cmd.Command | None
    """None only asks that the room has caught up with its log."""
    at: int
    reply: Reply | None
    meter: Meter | None = None


class LiveRoom:
    """A single task does all reading and writing, so the state changes in the log's order."""

    state: Room
    broadcast: Broadcast

    def __init__(self, code: str, context: Context, on_race_end: Callable[[str, int], None]) -> None:
        self.code = code
        self.closed: Refusal | None = None
        self.loaded = False
        self._context = context
        self._on_race_end = on_race_end
        self._now = context.store.clock.now
        self._tip = EMPTY
        self._requests: deque[_Request] = deque()
        self._heard: deque[Entry] = deque()
        self._may_be_behind = True
        self._stalled = False
        self._appended_lately = False
        self._woken = asyncio.Event()
        context.store.pubsub.follow(code, self)
        self._task = asyncio.create_task(self._run())

    def submit(
        self, command: cmd.Command, at: int, reply: Reply | None = None, meter: Meter | None = None
    ) -> None:
        """`reply` is called once the outcome is stored, and `meter` with the CPU time of each deciding."""
        self._enqueue(_Request(command, at, reply, meter))

    async def perform(self, command: cmd.Command | None = None) -> None:
        """Waits for the outcome, and raises a refusal. With no command, waits until the state is current."""
        verdict: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self._enqueue(
            _Request(command, self._now(), lambda v: None if verdict.done() else verdict.set_result(v))
        )
        if isinstance(outcome := await verdict, Refusal):
            raise Refusal(outcome.code, outcome.message)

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
        if self._stalled:
            viewer.send(self._context.encode(Storage(up=False)))
        if viewer.player in self.state.members:
            self._report_attendance()

    def detach(self, viewer: Viewer) -> None:
        self.broadcast.discard(viewer)
        if viewer.player in self.state.members:
            self._report_attendance()

    def tick(self, living_nodes: frozenset[str] | None) -> None:
        # An append that succeeded has just shown where the log ends.
        if not self._appended_lately:
            self.check_log()
        self._appended_lately = False
        if self.loaded and not self._stalled:
            for chore in (self._attendance(), cmd.Tick(living_nodes)):
                if decide(self.state, chore, self._now(), self._context.limits):
                    self.submit(chore, self._now())

    def hear(self, entry: Entry) -> None:
        if entry.id != self._tip and not self._stalled:
            self._heard.append(entry)
            self._woken.set()

    def check_log(self) -> None:
        self._may_be_behind = True
        self._woken.set()

    def close(self, why: Refusal) -> None:
        if self.closed:
            return
        self.closed = why
        self._task.cancel()
        self._context.store.pubsub.unfollow(self.code)
        if self._tip != EMPTY:
            self.broadcast.close(why)
        self._answer([why] * len(self._requests))

    def _enqueue(self, request: _Request) -> None:
        if not self.closed and len(self._requests) < _MAX_WAITING:
            self._requests.append(request)
            self._context.commit_loop.wake_soon(self._woken)
        elif request.reply:
            request.reply(self.closed or Refusal("unavailable", "The room is too busy. Try again shortly."))

    def _attendance(self) -> cmd.Attend:
        return cmd.Attend(self._context.node, self.broadcast.players, self.broadcast.count_spectators())

    def _report_attendance(self) -> None:
        self.submit(self._attendance(), self._now())

    async def _run(self) -> None:
        try:
            while True:
                try:
                    await self._work()
                except StoreUnavailable:
                    await self._stall()
                except LogShortened:
                    self._may_be_behind = True
        except Refusal as refusal:
            self.close(refusal)
        except LogRewound:
            self.close(Refusal("unavailable", "The room has to be read again. Reconnect."))
        except NewerFormat as error:
            _log.error("Room %s: %s", self.code, error, extra={"room": self.code})
            self.close(Refusal("unavailable", "This room needs a newer server."))
        except Exception:
            _log.exception("Room %s failed", self.code, extra={"room": self.code})
            self.close(Refusal("server-fault", SERVER_FAULT))

    async def _work(self) -> None:
        self._woken.clear()
        self._take_heard()
        if self._may_be_behind:
            await (self._catch_up() if self.loaded else charged(self._catch_up()))
        if self._requests:
            await self._commit()
        else:
            self._set_stalled(False)
            await self._woken.wait()

    def _take_heard(self) -> None:
        while self._heard:
            entry = self._heard.popleft()
            if entry.after == self._tip != EMPTY:
                self._take(entry)
                self.broadcast.publish()
            elif entry.id != self._tip:
                self._may_be_behind = True

    async def _catch_up(self) -> bool:
        """True if there was anything new."""
        before = self._tip
        self._may_be_behind = False
        try:
            if before == EMPTY:
                await self._load()
            else:
                async for entry in self._context.store.logs.read(self.code, before):
                    self._take(entry)
        except LogShortened:
            await self._load()
        if self._tip != before:
            self.broadcast.publish()
        return self._tip != before

    async def _load(self) -> None:
        """Reads the log from its start. Viewers stay connected, and are then sent everything again."""
        state: Room | None = None
        broadcast, tip = None, EMPTY
        async for tip, events in history(self._context.store, self.code):  # noqa: B007
            for event in events:
                state = apply(state, event)
                if broadcast is None:
                    broadcast = Broadcast(state, self._context, self.perform)
                else:
                    broadcast.note(event, state)
        if state is None or broadcast is None:
            raise Refusal("not-found", f"There is no room {self.code}. It may have expired.")
        viewers = self.broadcast.release() if self.loaded else []
        self.state, self.broadcast, self._tip, self.loaded = state, broadcast, tip, True
        for viewer in viewers:
            if viewer.player in state.removed:
                viewer.dismiss(Refusal("removed", REMOVED))
            else:
                broadcast.add(viewer)

    def _take(self, entry: Entry) -> None:
        for event in entry.events():
            self.state = apply(self.state, event)
            self.broadcast.note(event, self.state)
        self._tip = entry.id

    async def _commit(self) -> None:
        batch = list(islice(self._requests, _MAX_BATCH))
        verdicts, made = self._decide(batch)
        if made:
            if not await self._append(made):
                self._may_be_behind = True
                return
        # With nothing to append, nothing has proved that the verdicts rest on the log's true end.
        elif any(request.reply for request in batch) and await self._catch_up():
            return
        self._set_stalled(False)
        for event, state in made:
            self.state = state
            self.broadcast.note(event, state)
            self._react_to_own(event)
        if made:
            self.broadcast.publish()
        self._answer(verdicts)

    def _decide(self, batch: Sequence[_Request]) -> tuple[list[Verdict], list[Transition]]:
        state = self.state
        verdicts: list[Verdict] = []
        made: list[Transition] = []
        for request in batch:
            began = time.thread_time() if request.meter else 0
            try:
                events = (
                    decide(state, request.command, request.at, self._context.limits)
                    if request.command
                    else []
                )
            except Refusal as refusal:
                verdicts.append(refusal)
            else:
                verdicts.append(events)
                for event in events:
                    state = apply(state, event)
                    made.append(Transition(event, state))
            if request.meter:
                request.meter(time.thread_time() - began)
        return verdicts, made

    async def _append(self, batch: Sequence[Transition]) -> bool:
        tip = await append(self._context, self._tip, batch, self._stall)
        if tip:
            self._tip, self._appended_lately = tip, True
        return tip is not None

    def _react_to_own(self, event: ev.Event) -> None:
        if isinstance(event, ev.Stroked):
            metrics.STROKES.inc()
        elif isinstance(event, ev.Joined):
            self._report_attendance()
        elif isinstance(event, ev.Ended):
            self._on_race_end(self.code, self.state.round)

    def _answer(self, verdicts: Sequence[Verdict]) -> None:
        for verdict in verdicts:
            if not self._requests:
                return
            command, _, reply, _ = self._requests.popleft()
            if not verdict and isinstance(command, cmd.Stroke):
                self.broadcast.acknowledge(command.player, command, ())
            if reply:
                reply(verdict)

    async def _stall(self) -> None:
        self._may_be_behind = True
        self._set_stalled(True)
        await asyncio.sleep(_RETRY_S)

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self._stalled:
            self._stalled = stalled
            if self._tip != EMPTY:
                self.broadcast.tell_all(Storage(up=not stalled))
