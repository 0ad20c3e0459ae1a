"""The budgets of each address. An identity costs nothing to make, so budgets cannot go by player."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.budgets.budget import Budget
from stonefall.budgets.callers import Caller, paced, working_for
from stonefall.race.refusal import Refusal
from stonefall.settings import Settings
from stonefall.web.addresses import is_only_here
from stonefall.web.identity import player_of

# All that one address can put ahead of somebody's stroke, from each budget of work.
_BURST_S = 0.012
_KEPT = 10_000
# What aiohttp does before and after a handler: parsing, and compressing and writing the answer.
_REQUEST_S = 50e-6
_ANSWER_BYTE_S = 10e-9


class Client:
    """Work is in seconds of the event loop. Its three kinds wait apart, so a stroke is behind no long one."""

    def __init__(self, address: str, settings: Settings) -> None:
        self.address = address
        self.is_local = is_only_here(address)
        share = settings.max_work_ms_per_second / 1000
        self.requests = Budget(share, _BURST_S)
        self.light_messages = Budget(share, _BURST_S)
        self.heavy_messages = Budget(share, _BURST_S)
        self.bytes = Budget(settings.max_bytes_per_second, 2 * settings.max_frame_bytes)
        self._sockets = 0
        self._max_sockets = settings.max_sockets_per_address

    @contextmanager
    def one_more_socket(self) -> Iterator[None]:
        if self._sockets >= self._max_sockets and not self.is_local:
            raise Refusal("too-fast", f"One address can have {self._max_sockets:,} sockets open.")
        self._sockets += 1
        try:
            yield
        finally:
            self._sockets -= 1


class Clients:
    """Remembers the most recent addresses, and all that still have a request or a socket."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._living: WeakValueDictionary[str, Client] = WeakValueDictionary()
        self._recent = lru_cache(_KEPT)(self._find)

    def of(self, request: web.Request) -> Client:
        return self._recent(address_of(request.remote or ""))

    def _find(self, address: str) -> Client:
        client = self._living[address] = self._living.get(address) or Client(address, self._settings)
        return client


CLIENTS = web.AppKey("clients", Clients)


def client_of(request: web.Request) -> Client:
    return request.app[CLIENTS].of(request)


def address_of(remote: str) -> str:
    """With IPv6, one household has a whole /64."""
    with suppress(ValueError):
        if (
            ":" in remote
            and isinstance(address := ip_address(remote), IPv6Address)
            and not address.is_loopback
        ):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return remote


@web.middleware
async def keep_to_budget(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Slows a client and refuses nothing, since a refusal would only bring the next request sooner."""
    client = client_of(request)
    caller = Caller(client.address, None, client.requests, lambda: request.transport is None)

    async def answer() -> web.StreamResponse:
        client.requests.spend(_REQUEST_S)
        with suppress(Refusal):
            caller.player = player_of(request)
        return await handler(request)

    try:
        with working_for(caller):
            response = await paced(answer())
    except ConnectionError:
        if not caller.has_gone():
            raise
        # It left while it waited, which is nothing for the log.
        return web.Response(status=400)
    finally:
        if "Content-Encoding" in request.headers and not request.content.is_eof():
            # aiohttp would go on inflating a body that nobody reads.
            request.protocol.close()
            request.content.feed_eof()
    if isinstance(response, web.Response) and response.compression:
        client.requests.spend(_ANSWER_BYTE_S * (response.content_length or 0))
    return response
