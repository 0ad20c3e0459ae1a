"""What every WebSocket shares: the handshake, the limits, the reading of frames and the close."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from aiohttp import WSMsgType, web

from stonefall.budgets.budget import Budget
from stonefall.budgets.pacer import Pacer
from stonefall.race.refusal import Refusal
from stonefall.race.views.stage import Stage
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of
from stonefall.web.services import SETTINGS
from stonefall.web.sign_outs import SIGN_OUTS
from stonefall.web.socket.codec import PROTOCOL
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.heartbeat import HEARTBEAT
from stonefall.web.socket.intake import INTAKE
from stonefall.web.socket.outbox import OUTBOX
from stonefall.web.socket.prices import MESSAGE_S
from stonefall.web.socket.tap import Tap

_ENDS = frozenset((WSMsgType.ERROR, WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED))
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)


class Receiver(Protocol):
    def take_stroke(self, frame: bytes, /) -> bool:
        """Whether it has dealt with the frame without waiting."""

    async def receive(self, frame: bytes | str) -> None: ...


async def serve(
    request: web.Request,
    attend: Callable[[web.WebSocketResponse, Connection], Awaitable[None]],
    stage: Stage | None = None,
) -> web.StreamResponse:
    """The socket is open while `attend` runs. A refusal from it is the client's last message."""
    player = player_of(request)
    # Compression costs some 200 KiB a socket, and frames are small.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=request.app[SETTINGS].max_frame_bytes + 1
    )
    if not socket.can_prepare(request):
        raise Refusal("bad-message", "This address takes a WebSocket.")
    if request.transport is None:
        return web.Response()
    tap = Tap(request.transport, request.protocol, request.app[INTAKE])
    await socket.prepare(request)
    if request.transport is None:
        return socket

    client = client_of(request)
    connection = Connection(socket, tap, request.app[OUTBOX], player, client.heavy_messages, stage)
    watched = request.app[HEARTBEAT].watch(connection)
    try:
        if request.query.get("v") != str(PROTOCOL):
            raise Refusal(
                "bad-version", f"This server speaks protocol {PROTOCOL}. Connect with ?v={PROTOCOL}."
            )
        with (
            client.one_more_socket(is_to_room="code" in request.match_info),
            request.app[SIGN_OUTS].watching(request, connection.dismiss),
        ):
            await attend(socket, connection)
    except Refusal as refusal:
        connection.dismiss(refusal)
    finally:
        watched.remove(connection)
        await connection.finish()
    return socket


async def read_frames(
    socket: web.WebSocketResponse, connection: Connection, session: Receiver, pacer: Pacer, rate: int
) -> None:
    # In a task of its own, or each frame would resume every middleware that the handler is under.
    await asyncio.create_task(_read(socket, connection, session, pacer, rate))


async def _read(
    socket: web.WebSocketResponse, connection: Connection, session: Receiver, pacer: Pacer, rate: int
) -> None:
    throttle, tap = Budget(rate, burst=rate), connection.tap

    def take(frame: bytes) -> bool:
        if connection.dismissed or not throttle.allows():
            return False
        connection.silent_checks = 0
        if session.take_stroke(frame):
            return True
        # It is counted again below.
        throttle.give_back(1)
        return False

    tap.take, excused = take, 0
    try:
        while (frame := await socket.receive()).type not in _ENDS and not connection.dismissed:
            if not throttle.allows():
                # Frames pile up while the socket is made to wait, however steadily they were sent.
                excused += 1
                if excused > pacer.waited_s * rate:
                    raise Refusal("too-fast", f"A socket may send {rate} messages a second.")
            connection.silent_checks = 0
            if frame.type not in _CONTROL:
                await session.receive(frame.data)
            else:
                if not pacer.pay_at_once(MESSAGE_S):
                    await pacer.pay(MESSAGE_S)
                if frame.type == WSMsgType.PING:
                    connection.pong(frame.data)
            tap.note_handled(frame.data)
    finally:
        tap.take = None
