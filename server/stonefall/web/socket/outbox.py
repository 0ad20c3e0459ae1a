"""Gathers what the sockets are sent in one pass of the event loop."""

import asyncio
from typing import Protocol

from aiohttp import web


class Sender(Protocol):
    def flush(self) -> None: ...


class Outbox:
    """Frames for one socket share a write, and writes in one burst are cheaper than scattered ones."""

    def __init__(self) -> None:
        self._senders: list[Sender] = []

    def add(self, sender: Sender) -> None:
        if not self._senders:
            asyncio.get_running_loop().call_soon(self._flush)
        self._senders.append(sender)

    def _flush(self) -> None:
        senders, self._senders = self._senders, []
        for sender in senders:
            sender.flush()


OUTBOX = web.AppKey("outbox", Outbox)
