"""Commits one room's requests to its log.

On the process's turn, a batch of moves is decided and sent, with no task or future. All else takes the slow
way, in a task that holds up this room alone: other events and their hooks, catching up, conflicts, outages.
A room has one write or one such task at a time, so its state changes in the log's order.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from stonefall import metrics
from stonefall.budgets.callers import charged
from stonefall.live.context import Context
from stonefall.live.room_copy import RoomCopy
from stonefall.live.writing.appending import append, can_go_quickly, entry_of
from stonefall.live.writing.batch import Batch, Request, decide_all
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.refusal import SERVER_FAULT, Refusal
from stonefall.race.views.messages import Storage
from stonefall.store.errors import NewerFormat, StoreUnavailable
from stonefall.store.living import PlayerDeleted
from stonefall.store.logs import EMPTY, Entry, LogRewound, LogShortened

_log = logging.getLogger(__name__)

_MAX_WAITING = 4096
_MAX_BATCH = 256
_RETRY_S = 0.2
_RENEW_EXPIRY_MS = 600_000


class Writer:
    __slots__ = (
        "_code",
        "_context",
        "_copy",
        "_on_own",
        "_renew_expiry_at",
        "_requests",
        "_sent",
        "_task",
        "appended_lately",
        "closed",
        "stalled",
    )

    def __init__(
        self, code: str, copy: RoomCopy, context: Context, on_own: Callable[[ev.Event], None]
    ) -> None:
        """`on_own` is told of each event that this process has stored, apart from strokes."""
        self.closed: Refusal | None = None
        self.stalled = False
        self.appended_lately = False
        self._code = code
        self._copy = copy
        self._context = context
        self._on_own = on_own
        self._requests: list[Request] = []
        self._renew_expiry_at = 0
        self._sent: tuple[Batch, Entry] | None = None
        self._task: asyncio.Task[None] | None = None
        self._go_slowly(lambda: charged(copy.catch_up()))

    def enqueue(self, request: Request) -> None:
        if not self.closed and len(self._requests) < _MAX_WAITING:
            self._requests.append(request)
            self._context.commit_loop.commit_soon(self)
        elif request.reply:
            request.reply(
                request, self.closed or Refusal("unavailable", "The room is too busy. Try again shortly.")
            )

    def commit(self) -> bool:
        """True if it has sent moves."""
        if self._sent or self._task or self.closed:
            return False
        copy, context = self._copy, self._context
        try:
            if copy.heard:
                copy.take_heard()
            if copy.may_be_behind:
                self._go_slowly(self._catch_up_and_store)
            elif self._requests:
                batch = decide_all(copy.state, self._requests[:_MAX_BATCH], context.limits)
                made = batch.transitions
                if can_go_quickly(context, copy.tip, made) and made[-1].event.at < self._renew_expiry_at:
                    entry, attendance = entry_of(copy.tip, made), copy.state.attendance
                    self._sent = batch, entry
                    others_listen = len(attendance) > (context.node in attendance)
                    context.store.logs.append_quickly(self._code, entry, others_listen, self._take_reply)
                else:
                    self._go_slowly(partial(self._store, batch))
        except Exception as error:
            self._fail(error)
        return self._sent is not None

    def note_outage(self) -> None:
        """A write or task that is under way finds that out for itself."""
        if not (self._sent or self._task or self.closed):
            self._go_slowly(self._stall)

    def close(self, why: Refusal) -> None:
        if self.closed:
            return
        self.closed = why
        if self._task:
            self._task.cancel()
        self._context.store.pubsub.unfollow(self._code)
        if self._copy.tip != EMPTY:
            self._copy.broadcast.close(why)
        requests, self._requests = self._requests, []
        for request in requests:
            if request.reply:
                request.reply(request, why)

    def _take_reply(self, stored: int | Exception) -> None:
        assert self._sent is not None
        (batch, entry), self._sent = self._sent, None
        if self.closed:
            return
        try:
            if stored == 1:
                self._context.commit_loop.note_stored()
                self._finish(batch, entry)
                self._carry_on()
            elif stored == 0:
                self._go_slowly(self._catch_up_and_store)
            else:
                self._go_slowly(partial(self._store_again, batch, entry, stored))
        except Exception as error:
            self._fail(error)

    def _finish(self, batch: Batch, entry: Entry | None) -> None:
        """Shows what has been stored, and answers those who asked."""
        copy, broadcast = self._copy, self._copy.broadcast
        if entry:
            copy.tip, self.appended_lately = entry.id, True
            for transition in batch.transitions:
                copy.state = transition.room
                broadcast.note(transition.event, transition.room)
                if type(transition.event) is ev.Stroked:
                    metrics.STROKES.inc()
                else:
                    self._on_own(transition.event)
            broadcast.publish()
        del self._requests[: len(batch.requests)]
        for request, verdict in zip(batch.requests, batch.verdicts):  # noqa: B905 - a keyword doubles its cost
            if not verdict and isinstance(request.command, cmd.Stroke):
                broadcast.acknowledge_again(request.command)
            if request.reply:
                request.reply(request, verdict if isinstance(verdict, Refusal) else None)

    def _carry_on(self) -> None:
        if self._copy.heard or self._copy.may_be_behind:
            self.commit()
        elif self._requests:
            self._context.commit_loop.commit_soon(self)

    def _go_slowly(self, work: Callable[[], Awaitable[object]]) -> None:
        self._task = asyncio.create_task(self._run(work))

    async def _run(self, work: Callable[[], Awaitable[object]]) -> None:
        try:
            try:
                await work()
                self._set_stalled(False)
            except StoreUnavailable:
                await self._stall()
            except LogShortened:
                self._copy.may_be_behind = True
            except PlayerDeleted as deleted:
                self._refuse_joins(deleted)
        except Exception as error:
            self._fail(error)
        self._task = None
        self.commit()

    def _refuse_joins(self, deleted: PlayerDeleted) -> None:
        requests, self._requests = self._requests, []
        for request in requests:
            if not (isinstance(request.command, cmd.Join) and request.command.player == deleted.player):
                self._requests.append(request)
            elif request.reply:
                request.reply(request, Refusal("no-identity", str(deleted)))

    async def _catch_up_and_store(self) -> None:
        await self._copy.catch_up()
        if self._requests:
            await self._store(decide_all(self._copy.state, self._requests[:_MAX_BATCH], self._context.limits))

    async def _store_again(self, batch: Batch, entry: Entry, error: object) -> None:
        """The quick write may have landed, so only the very same entry is safe."""
        if isinstance(error, StoreUnavailable):
            await self._stall()
        await self._store(batch, entry)

    async def _store(self, batch: Batch, entry: Entry | None = None) -> None:
        """If the log turns out to have grown, the requests stay, and are decided again."""
        copy, made = self._copy, batch.transitions
        if made:
            entry = entry or entry_of(copy.tip, made)
            if not await append(self._context, entry, made, self._stall):
                copy.may_be_behind = True
                return
            self._renew_expiry_at = made[-1].event.at + _RENEW_EXPIRY_MS
        # With nothing to append, nothing has proved that the verdicts rest on the log's true end.
        elif any(request.reply for request in batch.requests) and await copy.catch_up():
            return
        self._set_stalled(False)
        self._finish(batch, entry)

    async def _stall(self) -> None:
        self._copy.may_be_behind = True
        self._set_stalled(True)
        await asyncio.sleep(_RETRY_S)

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self.stalled:
            self.stalled = stalled
            if self._copy.tip != EMPTY:
                self._copy.broadcast.tell_all(Storage(up=not stalled))

    def _fail(self, error: Exception) -> None:
        room = {"room": self._code}
        if isinstance(error, Refusal):
            self.close(error)
        elif isinstance(error, LogRewound):
            self.close(Refusal("unavailable", "The room has to be read again. Reconnect."))
        elif isinstance(error, NewerFormat):
            _log.error("Room %s: %s", self._code, error, extra=room)
            self.close(Refusal("unavailable", "This room needs a newer server."))
        else:
            _log.error("Room %s failed", self._code, exc_info=error, extra=room)
            self.close(Refusal("server-fault", SERVER_FAULT))
