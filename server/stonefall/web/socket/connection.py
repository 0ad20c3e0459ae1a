"""The sending half of one WebSocket."""

import asyncio

from aiohttp import web

from stonefall.budgets.budget import Budget
from stonefall.race.refusal import Code, Refusal
from stonefall.race.views.messages import Refused
from stonefall.race.views.stage import Stage
from stonefall.web.socket.frames import encode, ping_frame, pong_frame
from stonefall.web.socket.outbox import Outbox
from stonefall.web.socket.tap import Tap

MAX_UNSENT_BYTES = 2**20
_MOST_SILENT_CHECKS = 4
_CLOSE_PATIENCE_S = 2
_LARGE_FRAME_BYTES = 4096
_SENT_BYTE_S = 1e-9

# From 4400 to 4499 there is no use in reconnecting; after any other code there is.
_CLOSE_CODES: dict[Code, int] = {
    "bad-version": 4400,
    "banned": 4403,
    "removed": 4403,
    "not-found": 4404,
    "limit": 4409,
    "wrong-phase": 4423,
    "too-fast": 4529,
}
_TRY_AGAIN_LATER = 1013


class Connection:
    """Writes to the transport, whose buffer is this client's bounded queue.

    aiohttp's `send_bytes` waits for a reader that may never come, and would need a task for each socket.
    """

    __slots__ = (
        "_budget",
        "_closing",
        "_outbox",
        "_socket",
        "_transport",
        "_unchecked_bytes",
        "_unsent",
        "dismissed",
        "player",
        "silent_checks",
        "stage",
        "tap",
    )

    def __init__(
        self,
        socket: web.WebSocketResponse,
        tap: Tap,
        outbox: Outbox,
        player: str | None,
        budget: Budget,
        stage: Stage | None,
    ) -> None:
        self.player = None if stage else player
        self.stage = stage
        self.dismissed = False
        self._budget = budget
        self._socket = socket
        self.tap = tap
        self._transport = tap.transport
        self._outbox = outbox
        self._unsent = b""
        self._unchecked_bytes = 0
        self._closing: asyncio.Task[None] | None = None
        self.silent_checks = 0
        """Whoever reads a frame sets this to 0."""

    def send(self, frame: bytes) -> None:
        """Takes a whole WebSocket frame, as `encode` makes it, so that an audience can share one."""
        if not self._unsent:
            self._outbox.add(self)
        self._unsent += frame
        if len(self._unsent) > _LARGE_FRAME_BYTES:
            self.flush()

    def flush(self) -> None:
        data, self._unsent, transport = self._unsent, b"", self._transport
        if not data or self.dismissed or self._socket.closed or transport.is_closing():
            return
        # The buffer is looked at once for so many bytes, and not for each small frame.
        self._unchecked_bytes += len(data)
        if self._unchecked_bytes > _LARGE_FRAME_BYTES:
            self._unchecked_bytes = 0
            if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                transport.abort()
                return
            if len(data) > _LARGE_FRAME_BYTES:
                # Whoever fills a room with sockets pays for telling them, and so is slower to cause more.
                self._budget.spend(len(data) * _SENT_BYTE_S)
        transport.write(data)

    def pong(self, payload: bytes) -> None:
        self.send(pong_frame(payload))

    def dismiss(self, why: Refusal) -> None:
        self.send(encode(Refused(why.code, why.message)))
        self._close(_CLOSE_CODES.get(why.code, _TRY_AGAIN_LATER))

    async def finish(self) -> None:
        self._close(1000)
        assert self._closing is not None
        await self._closing

    def check_silence(self) -> None:
        self.silent_checks += 1
        if self.silent_checks > _MOST_SILENT_CHECKS:
            self._transport.abort()
        elif self.silent_checks > 1:
            self.tap.on_pong = self._end_silence
            self.send(ping_frame())

    def _end_silence(self) -> None:
        self.silent_checks = 0

    def _close(self, code: int) -> None:
        if self._closing is None:
            self.flush()
            self.dismissed = True
            self._closing = asyncio.create_task(self._say_goodbye(code))

    async def _say_goodbye(self, code: int) -> None:
        try:
            await asyncio.wait_for(self._socket.close(code=code), _CLOSE_PATIENCE_S)
        except TimeoutError:
            self._transport.abort()
        # Closing waits for the buffer to drain, which it never does if the client has stopped reading.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
