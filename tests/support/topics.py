"""A client of the topics' socket."""

import asyncio

import aiohttp
import msgpack

from tests.support.waiting import eventually


class Subscriber:
    def __init__(self, socket):
        self.socket, self.heard = socket, []
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, site, token=None, *topics):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        subscriber = cls(await site.http.ws_connect(f"{site.url}/api/topics/socket?v=1", headers=headers))
        for topic in topics:
            answer = await subscriber.subscribe(topic)
            assert answer["type"] == "subscribed", answer
        return subscriber

    async def send(self, kind, **fields):
        await self.socket.send_bytes(msgpack.packb({"type": kind, **fields}))

    async def subscribe(self, topic, **fields):
        """Gives the answer."""
        await self.send("subscribe", topic=topic, **fields)
        return await self.next("subscribed", "unsubscribed", topic=topic)

    async def next(self, *kinds, topic=None):
        """Waits for the first such message that has not been taken, and takes it."""
        message = (await eventually(lambda: self.untaken(*kinds, topic=topic)))[0]
        self.heard.remove(message)
        return message

    def untaken(self, *kinds, topic=None):
        return [each for each in self.heard if each["type"] in kinds and topic in (None, each.get("topic"))]

    async def now(self):
        """The server's time. All that it sent before has then been heard."""
        await self.send("ping")
        return (await self.next("pong"))["now"]

    async def closed(self):
        await eventually(self._reading.done)
        return self.socket.close_code

    async def close(self):
        await self.socket.close()

    async def _read(self):
        async for frame in self.socket:
            if frame.type == aiohttp.WSMsgType.BINARY:
                self.heard.append(msgpack.unpackb(frame.data))
