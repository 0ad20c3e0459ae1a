"""The short way in for strokes, which are nearly all that sockets send.

A *tap* stands between a socket and aiohttp. It offers each small, whole frame to the session there and then,
which spares the waking of a task. Everything else goes to aiohttp untouched, and so does all that follows
until that has been dealt with. So messages keep their order.
"""

import asyncio
from collections.abc import Callable

from stonefall.web.socket.frames import first_small_payload, is_empty_pong, size_from_client
from stonefall.web.socket.intake import Intake


class Tap(asyncio.Protocol):
    """It has to be made before the handshake is answered, so that it starts at a frame's start."""

    __slots__ = ("_aiohttp", "_intake", "_parked_as", "_unhandled_bytes", "on_pong", "take", "transport")

    def __init__(self, transport: asyncio.Transport, aiohttp: asyncio.Protocol, intake: Intake) -> None:
        self.take: Callable[[bytes], bool] | None = None
        """Is offered a binary message, and says whether it has dealt with it."""
        self.on_pong: Callable[[], None] | None = None
        """Is called once, for the answer to a ping. Most spectators send nothing else."""
        self.transport = transport
        self._aiohttp = aiohttp
        self._intake = intake
        self._unhandled_bytes = 0
        self._parked_as: int | None = None
        """The file descriptor, while the intake reads it."""
        transport.set_protocol(self)

    def note_handled(self, payload: bytes | str) -> None:
        """Of each message from aiohttp. One that came in pieces counts short, which shuts the short way."""
        self._unhandled_bytes -= size_from_client(payload)
        if self._unhandled_bytes < 0:
            # The client left out a mask, or sent before the handshake's answer. The count is of no use now.
            self.take = None

    def data_received(self, data: bytes) -> None:
        if self.take and not self._unhandled_bytes:
            while (payload := first_small_payload(data)) and self.take(payload):
                data = data[size_from_client(payload) :]
                if not data:
                    if self._parked_as is None and self._intake.is_wanted():
                        self._park()
                    return
            if self.on_pong and is_empty_pong(data):
                on_pong, self.on_pong = self.on_pong, None
                on_pong()
                return
        # First, since aiohttp may now pause the reading itself.
        self.unpark()
        self._unhandled_bytes += len(data)
        self._aiohttp.data_received(data)

    def unpark(self) -> None:
        if self._leave_intake():
            self.transport.resume_reading()

    def abort(self) -> None:
        self._leave_intake()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        """The descriptor is closed only after this."""
        self._leave_intake()
        self._aiohttp.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._aiohttp.eof_received()

    def pause_writing(self) -> None:
        self._aiohttp.pause_writing()

    def resume_writing(self) -> None:
        self._aiohttp.resume_writing()

    def _park(self) -> None:
        # Under TLS, only the transport can read the bytes.
        if self.transport.is_reading() and not self.transport.get_extra_info("sslcontext"):
            descriptor = self.transport.get_extra_info("socket").fileno()
            self._intake.add(descriptor, self)
            self._parked_as = descriptor
            self.transport.pause_reading()

    def _leave_intake(self) -> bool:
        descriptor, self._parked_as = self._parked_as, None
        if descriptor is not None:
            self._intake.remove(descriptor)
        return descriptor is not None
