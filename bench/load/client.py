"""A WebSocket client light enough that one core can be thousands of them."""

import asyncio
import secrets
import struct
from collections.abc import Callable
from typing import Any, cast

import msgpack

_BINARY, _PING, _PONG = 2, 9, 10


class Client(asyncio.Protocol):
    def __init__(self, code: str, token: str, query: str) -> None:
        self.hear: Callable[[bytes], None] = lambda _: None
        self.opened = asyncio.Event()
        self._code, self._token, self._query = code, token, query
        self._unread = b""

    @classmethod
    async def connect(
        cls,
        port: int,
        code: str,
        hear: Callable[[bytes], None] | None = None,
        token: str | None = None,
        query: str = "",
    ) -> "Client":
        client = cls(code, token or secrets.token_urlsafe(32), query)
        client.hear = hear or client.hear
        await asyncio.get_running_loop().create_connection(lambda: client, "127.0.0.1", port)
        await client.opened.wait()
        return client

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            f"GET /api/rooms/{self._code}/socket?v=1{self._query} HTTP/1.1\r\n"
            "Host: 127.0.0.1\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Authorization: Bearer {self._token}\r\n\r\n".encode()
        )

    def send(self, message: dict[str, Any]) -> None:
        self._write(_BINARY, msgpack.packb(message))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        at = 0
        if not self.opened.is_set() and b"\r\n\r\n" in data:
            at = data.index(b"\r\n\r\n") + 4
            self.opened.set()
        while self.opened.is_set() and len(data) - at >= 2:
            length = data[at + 1]
            start = at + {126: 4, 127: 10}.get(length, 2)
            end = start + (length if length < 126 else int.from_bytes(data[at + 2 : start]))
            if end > len(data):
                break
            if data[at] & 15 == _BINARY:
                self.hear(data[start:end])
            elif data[at] & 15 == _PING:
                self._write(_PONG, data[start:end])
            at = end
        self._unread = data[at:]

    def _write(self, opcode: int, payload: bytes) -> None:
        # A mask of zeros leaves the payload as it is.
        length = bytes([128 | len(payload)]) if len(payload) < 126 else struct.pack("!BH", 254, len(payload))
        self.transport.write(bytes([128 | opcode]) + length + bytes(4) + payload)
