"""A room's WebSocket, from the handshake to the close."""

from contextlib import closing

from aiohttp import WSMsgType, web

from stonefall import metrics
from stonefall.live.room import LiveRoom
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import code_in, room_url
from stonefall.web.identity import player_of
from stonefall.web.services import ENGINE, SETTINGS
from stonefall.web.socket.codec import PROTOCOL, encode
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.outgoing import Welcome
from stonefall.web.socket.session import ChartSource, Session
from stonefall.web.throttle import Throttle


async def serve_socket(request: web.Request, charts: ChartSource) -> web.StreamResponse:
    player = player_of(request)
    # Compression costs some 200 KiB a socket, and frames are small.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=request.app[SETTINGS].max_frame_bytes + 1
    )
    if not socket.can_prepare(request):
        raise Refusal("bad-message", "This address takes a WebSocket.")
    await socket.prepare(request)
    if request.transport is None:
        return socket

    connection = Connection(socket, request.transport, player)
    try:
        if request.query.get("v") != str(PROTOCOL):
            raise Refusal(
                "bad-version", f"This server speaks protocol {PROTOCOL}. Connect with ?v={PROTOCOL}."
            )
        async with request.app[ENGINE].registry.open(code_in(request)) as room:
            with metrics.SOCKETS.track_inprogress():
                await _read_frames(request, socket, connection, room, charts)
    except Refusal as refusal:
        connection.dismiss(refusal)
    finally:
        await connection.finish()
    return socket


async def _read_frames(
    request: web.Request,
    socket: web.WebSocketResponse,
    connection: Connection,
    room: LiveRoom,
    charts: ChartSource,
) -> None:
    now = request.app[ENGINE].store.clock.now
    rate = request.app[SETTINGS].max_messages_per_second
    throttle = Throttle(rate, seconds=1)
    connection.send(encode(Welcome(PROTOCOL, connection.player, now(), room_url(request, room.code), rate)))
    room.attach(connection)
    try:
        with closing(Session(connection, room, charts, now)) as session:
            async for frame in socket:
                if frame.type == WSMsgType.ERROR or connection.dismissed:
                    break
                if not throttle.allows():
                    raise Refusal("too-fast", f"A socket may send {rate} messages a second.")
                connection.silent_checks = 0
                if frame.type == WSMsgType.PING:
                    connection.pong(frame.data)
                elif frame.type != WSMsgType.PONG:
                    session.receive(frame.data)
    finally:
        room.detach(connection)
