"""A room's WebSocket, from the handshake to the close."""

from contextlib import closing

from aiohttp import web

from stonefall import metrics
from stonefall.budgets.callers import stop_charging
from stonefall.budgets.pacer import Pacer
from stonefall.live.custody import Access, Need
from stonefall.live.room import LiveRoom
from stonefall.race.refusal import Refusal
from stonefall.race.views.stage import Stage
from stonefall.web.addresses import code_in, room_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of
from stonefall.web.services import ENGINE, SETTINGS
from stonefall.web.socket.codec import PROTOCOL
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.frames import encode
from stonefall.web.socket.outgoing import Welcome
from stonefall.web.socket.prices import price_of_news
from stonefall.web.socket.room_changes import ROOM_CHANGES
from stonefall.web.socket.serving import read_frames, serve
from stonefall.web.socket.session import ChartSource, Session


async def serve_socket(request: web.Request, charts: ChartSource) -> web.StreamResponse:
    player, registry = player_of(request), request.app[ENGINE].registry

    async def attend(socket: web.WebSocketResponse, connection: Connection) -> None:
        async with registry.open(code_in(request)) as room:
            if player:
                await registry.context.hooks.screen.admit(player)
            await registry.context.custody.require(room.code, room.state.managed, player, Need.VISIT)
            access = await registry.context.custody.access(room.code, room.state.club, player)
            if access is not Access.ROOM:
                raise access.refusal()
            with metrics.SOCKETS.track_inprogress():
                await _attend(request, socket, connection, room, charts)

    return await serve(request, attend, _stage_in(request, player))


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
            await read_frames(socket, connection, session, pacer, rate)
        # In a crowd, leaving is work too, and any number of sockets can close in one instant.
        if connection.player in room.state.members and not connection.dismissed:
            await pacer.pay_for_leaving(price_of_news(room.state))
    finally:
        room.detach(connection)
