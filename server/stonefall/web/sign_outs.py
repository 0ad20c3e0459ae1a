"""Closes the sockets of a device that has been signed out, or whose player has been deleted."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from aiohttp import web

from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.store.credentials import batch_of
from stonefall.web.identity import player_id, player_of, secret_of

_LOOK_EVERY_S = 0.5
_LOOK_BACK_MS = 15_000
"""A change is announced just before it is made, and a socket is listed a while after its player was read."""


class _Socket(NamedTuple):
    credential: str
    player: str
    dismiss: Callable[[Refusal], None]


class SignOuts:
    def __init__(self, engine: Engine) -> None:
        self._credentials, self._now = engine.store.credentials, engine.store.clock.now
        self._sockets: defaultdict[str, set[_Socket]] = defaultdict(set)
        self._looked_at = self._now()
        engine.background.repeat("Closing signed-out sockets", self._close_stale, _LOOK_EVERY_S)

    @contextmanager
    def watching(self, request: web.Request, dismiss: Callable[[Refusal], None]) -> Iterator[None]:
        secret, player = secret_of(request), player_of(request)
        if not (secret and player):
            yield
            return
        socket = _Socket(player_id(secret), player, dismiss)
        (batch := self._sockets[batch_of(socket.credential)]).add(socket)
        try:
            yield
        finally:
            batch.discard(socket)

    async def _close_stale(self) -> None:
        now = self._now()
        if any(self._sockets.values()):
            batches = await self._credentials.announced_since(self._looked_at - _LOOK_BACK_MS)
            await asyncio.gather(*(self._check(each) for batch in batches for each in self._sockets[batch]))
        self._looked_at = now

    async def _check(self, socket: _Socket) -> None:
        if await self._credentials.player_of(socket.credential) != socket.player:
            socket.dismiss(Refusal("unavailable", "Your profile has changed. Reconnect."))


SIGN_OUTS = web.AppKey("sign-outs", SignOuts)
