"""A room's WebSocket, from the handshake to the close."""

import asyncio
from contextlib import closing

from aiohttp import WSMsgType, web

from stonefall import metrics
from stonefall.budgets.budget import Budget
from stonefall.budgets.callers import stop_charging
from stonefall.budgets.pacer import Pacer
from stonefall.live.custody import Need
from stonefall.live.room import LiveRoom
from stonefall.race.refusal import Refusal
from stonefall.race.views.stage import Stage
from stonefall.web.addresses import code_in, room_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of
from stonefall.web.services import ENGINE, SETTINGS
from stonefall.web.sign_outs import SIGN_OUTS
from stonefall.web.socket.codec import PROTOCOL
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.frames import encode
from stonefall.web.socket.outbox import OUTBOX
from stonefall.web.socket.outgoing import Welcome
from stonefall.web.socket.prices import MESSAGE_S, price_of_news
from stonefall.web.socket.room_changes import ROOM_CHANGES
from stonefall.web.socket.session import ChartSource, Session

# Looking a member up in its enum is slow.
_BINARY = WSMsgType.BINARY
_ENDS = frozenset((WSMsgType.ERROR, WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED))
_CONTROL = (WSMsgType.PING, WSMsgType.PONG)


async def serve_socket(request: web.Request, charts: ChartSource) -> web.StreamResponse:
    player = player_of(request)
    stage = _stage_in(request, player)
    # Compression costs some 200 KiB a socket, and frames are small.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=request.app[SETTINGS].max_frame_bytes + 1
    )
    if not socket.can_prepare(request):
        raise Refusal("bad-message", "This address takes a WebSocket.")
    await socket.prepare(request)
    if request.transport is None:
        return socket

    client = client_of(request)
    lean = request.query.get("lean") == "1"
    connection = Connection(
        socket, request.transport, request.app[OUTBOX], player, client.heavy_messages, lean, stage
    )
    try:
        if request.query.get("v") != str(PROTOCOL):
            raise Refusal(
                "bad-version", f"This server speaks protocol {PROTOCOL}. Connect with ?v={PROTOCOL}."
            )
        with client.one_more_socket(), request.app[SIGN_OUTS].watching(request, connection.dismiss):
            registry = request.app[ENGINE].registry
            async with registry.open(code_in(request)) as room:
                if player:
                    await registry.context.hooks.screen.admit(player)
                await registry.context.custody.require(room.code, room.state.managed, player, Need.VISIT)
                with metrics.SOCKETS.track_inprogress():
                    await _attend(request, socket, connection, room, charts)
    except Refusal as refusal:
        connection.dismiss(refusal)
    finally:
        await connection.finish()
    return socket


def _stage_in(request: web.Request, opener: str | None) -> Stage | None:
    shown = request.query.get("stage")
    if shown not in (None, "standings", "boards"):
        raise Refusal("bad-message", "A stage is ?stage=standings or ?stage=boards.")
    return Stage(opener, wants_boards=shown == "boards") if shown else None


async def _attend(
    request: web.Request,
    socket: web.WebSocketResponse,
    connection: Connection,
    room: LiveRoom,
    charts: ChartSource,
) -> None:
    now = request.app[ENGINE].store.clock.now
    rate = request.app[SETTINGS].max_messages_per_second
    pacer, changes = Pacer(client_of(request)), request.app[ROOM_CHANGES]
    if connection.player in room.state.members:
        # A member's coming and going is stored.
        changes.count_for_address(room.code, pacer.client.address)
    connection.send(encode(Welcome(PROTOCOL, connection.player, now(), room_url(request, room.code), rate)))
    room.attach(connection)
    stop_charging()
    try:
        with closing(Session(connection, room, charts, now, pacer, changes)) as session:
            # In a task of its own, or each frame would resume every middleware that this handler is under.
            await asyncio.create_task(_read_frames(socket, connection, session, pacer, rate))
        # In a crowd, leaving is work too, and any number of sockets can close in one instant.
        if connection.player in room.state.members and not connection.dismissed:
            await pacer.pay_for_leaving(price_of_news(room.state))
    finally:
        room.detach(connection)


async def _read_frames(
    socket: web.WebSocketResponse, connection: Connection, session: Session, pacer: Pacer, rate: int
) -> None:
    throttle = Budget(rate, burst=rate)
    excused = 0
    while True:
        frame = await socket.receive()
        kind = frame.type
        if kind in _ENDS or connection.dismissed:
            break
        if not throttle.allows():
            # Frames pile up while the socket is made to wait, however steadily they were sent.
            excused += 1
            if excused > pacer.waited_s * rate:
                raise Refusal("too-fast", f"A socket may send {rate} messages a second.")
        connection.silent_checks = 0
        if kind is _BINARY and session.take_stroke(frame.data):
            continue
        if kind not in _CONTROL:
            await session.receive(frame.data)
            continue
        if not pacer.pay_at_once(MESSAGE_S):
            await pacer.pay(MESSAGE_S)
        if kind == WSMsgType.PING:
            connection.pong(frame.data)
