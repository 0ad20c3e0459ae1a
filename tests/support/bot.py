"""A player that speaks the protocol over a real socket."""

import asyncio
import secrets

import aiohttp
import msgpack
from pydantic import TypeAdapter

from stonefall.web.socket.outgoing import ServerMessage
from tests.support.charts import SMALL
from tests.support.follower import Follower
from tests.support.waiting import PATIENCE_S

_SERVER_MESSAGE = TypeAdapter(ServerMessage)


class Bot(Follower):
    def __init__(self, socket, guest):
        super().__init__()
        self.socket, self.id, self.token = socket, guest["id"], guest["token"]
        self.pen, self.seq = secrets.token_hex(4), 0
        self.messages = []
        self.seat = None
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        try:
            async for frame in self.socket:
                if frame.type == aiohttp.WSMsgType.BINARY:
                    self._take(msgpack.unpackb(frame.data))
                    self._news.set()
        finally:
            self._news.set()

    def _take(self, message):
        _SERVER_MESSAGE.validate_python(message)
        self.messages.append(message)
        if message["type"] == "seat":
            if self.seat and self.seat["round"] != message["round"]:
                self.pen, self.seq = secrets.token_hex(4), 0
            self.seat = message
        self.take(message)

    def heard(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def phase(self):
        return self.room and self.room["phase"]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_S):
            while not (value := condition()):
                if self._reader.done():
                    self._reader.result()
                    raise ConnectionError(f"closed with {self.socket.close_code}: {self.messages[-1:]}")
                self._news.clear()
                await self._news.wait()
        return value

    async def closed(self):
        await asyncio.wait_for(self._reader, PATIENCE_S)
        return self.socket.close_code

    async def send(self, kind, **fields):
        await self.socket.send_bytes(msgpack.packb({"type": kind, **fields}))

    async def answer(self, sending, kind):
        """Sends, and gives the next message of a kind."""
        before = len(self.heard(kind))
        await sending
        return (await self.until(lambda: self.heard(kind)[before:]))[0]

    async def refusal(self, kind, **fields):
        return await self.answer(self.send(kind, **fields), "error")

    async def act(self, kind):
        await self.send(kind, round=self.room["round"])

    async def join(self, name, **fields):
        await self.send("join", name=name, **fields)
        await self.until(lambda: self.people.get(self.id, {}).get("online"))
        return self

    async def seated(self):
        await self.until(lambda: self.seat and self.seat["round"] == self.room["round"])

    async def post(self, changes=(), action="mark"):
        self.seq += 1
        fields = {"round": self.room["round"], "pen": self.pen, "seq": self.seq}
        await self.send("stroke", action=action, changes=changes, **fields)

    async def acked(self):
        mine = (self.pen, self.seq)
        return await self.until(
            lambda: next((a for a in self.heard("ack") if (a["pen"], a["seq"]) == mine), None)
        )

    async def stroke(self, changes=(), action="mark"):
        await self.post(changes, action)
        return await self.acked()


class Site:
    """A running server, as its clients see it."""

    def __init__(self, url, http):
        self.url, self.http = url, http

    async def call(self, method, path, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.request(
            method, self.url + path, headers=headers | options.pop("headers", {}), **options
        ) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.text())

    async def get(self, path, token=None):
        status, body = await self.call("GET", path, token)
        assert status == 200, body
        return body

    async def post(self, path, token=None, **body):
        status, answer = await self.call("POST", path, token, json=body)
        assert status == 200, answer
        return answer

    async def new_room(self, **body):
        return (await self.post("/api/rooms", **({"chart": SMALL.link} | body)))["code"]

    async def connect(self, code, *, like=None, version=1, query=""):
        """`like` is a bot, or a guest, whose identity to use."""
        guest = vars(like) if isinstance(like, Bot) else like or await self.post("/api/guests")
        socket = await self.http.ws_connect(
            f"{self.url}/api/rooms/{code}/socket?v={version}{query}",
            headers={"Authorization": f"Bearer {guest['token']}"},
        )
        return Bot(socket, guest)

    async def visit(self, code, like=None):
        bot = await self.connect(code, like=like)
        await bot.until(lambda: bot.room)
        return bot

    async def join(self, code, name, like=None, **fields):
        return await (await self.visit(code, like)).join(name, **fields)

    async def race(self, *names, **body):
        """A room in which a race has begun. The first name hosts."""
        code = await self.new_room(**body)
        bots = [await self.join(code, name) for name in names]
        await start(*bots)
        return code, *bots


async def start(host, *others):
    await host.send("start")
    for bot in (host, *others):
        await bot.seated()
