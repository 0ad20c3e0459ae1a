"""A TCP relay on loopback that can misbehave as networks do."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, connect):
        self.connect = connect
        self._writers = set()
        self._dead = set()
        self.port = None
        self.refusing = False
        self.delay_s = 0
        """Each way."""
        self.intercept = lambda data, upstream: data
        """May change what passes, or return None to cut that connection."""

    def go_silent(self):
        """Open connections carry nothing more and never close, as when a phone changes network."""
        self._dead |= self._writers
        self.refusing = True

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, reader, writer):
        if self.refusing:
            return writer.transport.abort()
        try:
            far_reader, far_writer = await self.connect()
        except OSError:
            return writer.transport.abort()
        self._writers |= {writer, far_writer}
        await asyncio.gather(self._pump(reader, far_writer, True), self._pump(far_reader, writer, False))
        return None

    async def _pump(self, reader, writer, upstream):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer in self._dead:
                    continue
                if (data := self.intercept(data, upstream)) is None:
                    break
                self._later(writer.write, data)
        if writer not in self._dead:
            self._later(writer.close)

    def _later(self, action, *arguments):
        if self.delay_s:
            asyncio.get_running_loop().call_later(self.delay_s, action, *arguments)
        else:
            action(*arguments)


@asynccontextmanager
async def relay_to(url):
    scheme, _, address = url.partition("://")
    if scheme == "unix":
        relay = Relay(lambda: asyncio.open_unix_connection(address))
    else:
        relay = Relay(lambda: asyncio.open_connection("127.0.0.1", int(address.rpartition(":")[2])))
    server = await asyncio.start_server(relay._serve, "127.0.0.1", 0)
    relay.port = server.sockets[0].getsockname()[1]
    try:
        yield relay
    finally:
        server.close()
        relay.cut()
