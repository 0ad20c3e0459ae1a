"""The receiving half of one WebSocket: frames become commands, and refusals go back."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from stonefall.budgets.callers import Caller, charged, working_for
from stonefall.budgets.pacer import Pacer
from stonefall.live.custody import Exposure
from stonefall.live.room import LiveRoom
from stonefall.live.writing.batch import Meter, Request
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_host, require_lobby
from stonefall.race.state.pick import Pick
from stonefall.race.views.messages import Refused
from stonefall.web.bodies import ChartChoice
from stonefall.web.errors import as_refusal
from stonefall.web.identity import NO_IDENTITY
from stonefall.web.socket.codec import SMALL_FRAME_BYTES, decode
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.frames import encode
from stonefall.web.socket.incoming import AskNextStep, ClientMessage, Configure, Ping
from stonefall.web.socket.outgoing import Hint, NextStep, Pong
from stonefall.web.socket.prices import MESSAGE_S, price_of, price_of_move
from stonefall.web.socket.room_changes import RoomChanges

_MAX_SLOW_REQUESTS = 8
_Slow = Configure | cmd.Start | cmd.TakeHint | AskNextStep


class ChartSource(Protocol):
    """The slow work that a socket can ask for."""

    async def pick_for(self, choice: ChartChoice) -> Pick: ...

    async def chart_for(self, pick: Pick) -> Chart: ...

    async def hint(self, chart: Chart, marks: Marks) -> Step: ...


class Session:
    __slots__ = (
        "_changes",
        "_charts",
        "_connection",
        "_now",
        "_one_at_a_time",
        "_pacer",
        "_room",
        "_slow_requests",
    )

    def __init__(
        self,
        connection: Connection,
        room: LiveRoom,
        charts: ChartSource,
        now: Callable[[], int],
        pacer: Pacer,
        changes: RoomChanges,
    ) -> None:
        self._connection = connection
        self._room = room
        self._charts = charts
        self._now = now
        self._pacer = pacer
        self._changes = changes
        self._slow_requests: dict[asyncio.Task[None], _Slow] = {}
        self._one_at_a_time = asyncio.Lock()

    def take_stroke(self, frame: bytes) -> bool:
        """Nearly every small frame is a stroke that its client can afford. Any other is for `receive`."""
        if not (player := self._connection.player):
            return False
        try:
            stroke = decode(frame, player)
        except Refusal:
            return False
        if type(stroke) is not cmd.Stroke or not self._pacer.pay_at_once(price_of_move(self._room.state)):
            return False
        self._room.submit(Request(stroke, self._now(), self._answer))
        return True

    async def receive(self, frame: bytes | str) -> None:
        """Waits only if the client is over a budget, and meanwhile nothing more is read from it."""
        pacer, message, meter = self._pacer, None, None
        sender = self._connection.player or ""
        try:
            message = (
                decode(frame, sender)
                if len(frame) <= SMALL_FRAME_BYTES
                else await pacer.read_large(len(frame), lambda: decode(frame, sender, self._room.state))
            )
            price = price_of(message, self._room.state)
            if not pacer.pay_at_once(price):
                meter = await pacer.pay(price)
            self._dispatch(message, self._now(), meter)
        except Refusal as refusal:
            self._refuse(message, refusal)
            if message is None:
                await pacer.pay(MESSAGE_S)

    def close(self) -> None:
        for task in self._slow_requests:
            task.cancel()

    def _dispatch(self, message: ClientMessage, arrived: int, meter: Meter | None) -> None:
        player = self._connection.player
        if isinstance(message, Ping):
            self._connection.send(encode(Pong(message.sent, arrived)))
            return
        if isinstance(message, AskNextStep):
            self._begin_slow_request(message)
            return
        if player is None:
            raise Refusal("no-identity", NO_IDENTITY)
        self._changes.count(self._room.code, self._pacer.client.address, player, message)
        if not isinstance(message, _Slow):
            self._room.submit(Request(self._room.screened(message), arrived, self._answer, meter))
        else:
            self._begin_slow_request(message)

    def _begin_slow_request(self, message: _Slow) -> None:
        if isinstance(message, cmd.Start | AskNextStep) and message in self._slow_requests.values():
            return
        if len(self._slow_requests) >= _MAX_SLOW_REQUESTS:
            raise Refusal("too-fast", "Your earlier changes are still being made.")
        task = asyncio.create_task(self._run_slow_request(message))
        self._slow_requests[task] = message
        task.add_done_callback(self._slow_requests.pop)

    def _answer(self, request: Request, refusal: Refusal | None) -> None:
        if refusal and isinstance(request.command, cmd.ByPlayer):
            self._refuse(request.command, refusal)

    def _refuse(self, message: ClientMessage | None, refusal: Refusal) -> None:
        if isinstance(message, cmd.Stroke):
            if refusal.code in ("unavailable", "server-fault"):
                # The stroke is still good, and a client resends its strokes when it reconnects.
                self._connection.dismiss(refusal)
                return
            refused = Refused(refusal.code, refusal.message, "stroke", message.pen, message.seq)
        else:
            refused = Refused(refusal.code, refusal.message, message.type if message else None)
        self._connection.send(encode(refused))

    async def _run_slow_request(self, message: _Slow) -> None:
        """Getting a chart or a hint takes time, during which pings must still be answered."""
        client = self._pacer.client
        # It never counts as gone, since closing the socket cancels this task.
        caller = Caller(client.address, self._connection.player, client.requests, has_gone=lambda: False)
        try:
            with as_refusal(), working_for(caller):
                await caller.wait_at(client.door)
                async with self._one_at_a_time:
                    await charged(self._serve(message))
        except Refusal as refusal:
            self._refuse(message, refusal)

    async def _serve(self, message: _Slow) -> None:
        if isinstance(message, AskNextStep):
            await self._next_step(message)
        elif isinstance(message, cmd.TakeHint):
            await self._hint(message, message.player)
        else:
            await self._host(message, self._connection.player or "")

    async def _next_step(self, message: AskNextStep) -> None:
        room, viewer = self._room, self._connection
        chart, marks = room.broadcast.judged_board(viewer, message.round, message.racer)
        await room.require_no_embargo(viewer.player)
        step = await self._charts.hint(chart, marks)
        # Meanwhile a racer may have stopped showing their board.
        room.broadcast.judged_board(viewer, message.round, message.racer)
        viewer.send(encode(NextStep(message.round, message.racer, step, marks)))

    async def _host(self, message: Configure | cmd.Start, player: str) -> None:
        """Another tab can change the room during any wait here, so only the command's own rule is trusted."""
        room = self._room
        await room.perform()
        # These checks only spare the server work on a chart that cannot be used.
        require_host(room.state, player)
        if isinstance(message, Configure):
            require_lobby(room.state)
            pick = await self._charts.pick_for(message.chart) if message.chart else None
            await room.perform(cmd.Configure(player, pick, message.changes()))
        else:
            await room.start(player, self._charts.chart_for)

    async def _hint(self, message: cmd.TakeHint, player: str) -> None:
        room = self._room
        if room.state.solo:
            await room.require_no_embargo(player)
        # The attempt becomes practice before any of the hint leaves the server.
        await room.perform(message)
        race = room.state.race
        assert race is not None
        if race.seats[player].solving:
            marks = race.seats[player].board.marks
            step = await self._charts.hint(race.chart, marks)
            await room.record_delivery(
                player, Exposure(room.code, message.round, race.chart, reveals_answer=True)
            )
            self._connection.send(encode(Hint(step, marks)))
