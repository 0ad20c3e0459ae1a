"""The topics' socket, from the handshake to the close."""

from contextlib import AsyncExitStack, aclosing

from aiohttp import web

from stonefall.budgets.callers import Caller, charged, stop_charging, working_for
from stonefall.budgets.pacer import Pacer
from stonefall.live.engine import Engine
from stonefall.live.topics.audience import Subscription
from stonefall.live.topics.messages import Unsubscribed
from stonefall.race.refusal import Refusal
from stonefall.race.views.messages import Refused
from stonefall.web.addresses import own_origin
from stonefall.web.clients import client_of
from stonefall.web.errors import as_refusal
from stonefall.web.services import ENGINE, SETTINGS
from stonefall.web.socket.codec import PROTOCOL
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.frames import encode
from stonefall.web.socket.outgoing import Pong, Welcome
from stonefall.web.socket.prices import MESSAGE_S
from stonefall.web.socket.serving import read_frames, serve
from stonefall.web.topics.messages import Subscribe, Unsubscribe, decode

MAX_TOPICS = 16

routes = web.RouteTableDef()


@routes.get("/api/topics/socket")
async def topics_socket(request: web.Request) -> web.StreamResponse:
    engine, rate = request.app[ENGINE], request.app[SETTINGS].max_messages_per_second

    async def attend(socket: web.WebSocketResponse, connection: Connection) -> None:
        pacer, now = Pacer(client_of(request)), engine.store.clock.now()
        with engine.topics.serving(connection):
            connection.send(encode(Welcome(PROTOCOL, connection.player, now, own_origin(request), rate)))
            stop_charging()
            async with aclosing(_Session(connection, engine, pacer)) as session:
                await read_frames(socket, connection, session, pacer, rate)

    return await serve(request, attend)


class _Session:
    def __init__(self, connection: Connection, engine: Engine, pacer: Pacer) -> None:
        self._connection, self._engine, self._pacer = connection, engine, pacer
        self._subscriptions: dict[str, tuple[Subscription, AsyncExitStack]] = {}

    def take_stroke(self, _frame: bytes, /) -> bool:
        return False

    async def receive(self, frame: bytes | str) -> None:
        """One at a time, so messages take effect in the order sent."""
        if not self._pacer.pay_at_once(MESSAGE_S):
            await self._pacer.pay(MESSAGE_S)
        try:
            message = decode(frame)
        except Refusal as refusal:
            await self._pacer.client.bytes.pay(len(frame))
            self._connection.send(encode(Refused(refusal.code, refusal.message)))
            return
        if isinstance(message, Subscribe | Unsubscribe):
            await self._serve(message)
        else:
            self._connection.send(encode(Pong(message.sent, self._engine.store.clock.now())))

    async def aclose(self) -> None:
        async with AsyncExitStack() as all_ending:
            for _, ending in self._subscriptions.values():
                all_ending.push_async_exit(ending)

    async def _serve(self, message: Subscribe | Unsubscribe) -> None:
        """It may read and write as a request does, and so is charged as one."""
        client, connection = self._pacer.client, self._connection
        caller = Caller(client.address, connection.player, client.requests, lambda: connection.dismissed)
        try:
            with as_refusal(), working_for(caller):
                await caller.wait_at(client.door)
                if isinstance(message, Subscribe):
                    await charged(self._subscribe(message))
                else:
                    await charged(self._unsubscribe(message.topic))
        except Refusal as refusal:
            if refusal.code in ("unavailable", "server-fault"):
                # A client subscribes again when it reconnects.
                raise
            connection.send(encode(Unsubscribed(message.topic, refusal.code, refusal.message)))

    async def _subscribe(self, message: Subscribe) -> None:
        topics, topic = self._engine.topics, message.topic
        if topic not in self._subscriptions:
            if len(self._subscriptions) >= MAX_TOPICS:
                raise Refusal("limit", f"A socket can subscribe to {MAX_TOPICS} topics.")
            ending = AsyncExitStack()
            subscription = await ending.enter_async_context(topics.subscribed(self._connection, topic))
            self._subscriptions[topic] = subscription, ending
        await topics.confirm(self._subscriptions[topic][0], message.since)

    async def _unsubscribe(self, topic: str) -> None:
        if topic in self._subscriptions:
            await self._subscriptions.pop(topic)[1].aclose()
