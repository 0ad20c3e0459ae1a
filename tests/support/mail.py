"""Enough of a mail server for Apprise, on loopback."""

import asyncio
import re
from collections import Counter


class MailServer:
    def __init__(self, refusing=(), refuses_sender=False):
        self.refusing, self.refuses_sender = set(refusing), refuses_sender
        self.got, self.refusals = Counter(), 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._talk, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        self._server.close()

    def address(self, query):
        port = self._server.sockets[0].getsockname()[1]
        return f"mailto://127.0.0.1:{port}?smtp=127.0.0.1&from=site@club.test&{query}"

    async def _talk(self, reader, writer):
        recipients = []
        writer.write(b"220 Hello\r\n")
        while line := (await reader.readline()).decode().lower():
            reply = "250 Fine"
            if line.startswith("mail"):
                recipients, reply = [], "530 Sign in first" if self.refuses_sender else reply
            elif to := re.match(r"rcpt to:<(.*)>", line):
                if to[1] in self.refusing:
                    self.refusals, reply = self.refusals + 1, f"550 There is no {to[1]}"
                else:
                    recipients.append(to[1])
            elif line.startswith("data"):
                writer.write(b"354 Go on\r\n")
                await reader.readuntil(b"\r\n.\r\n")
                self.got.update(recipients)
            writer.write(f"{reply}\r\n".encode())
        writer.close()
