"""Finds the client behind a request, makes it wait for its budget, and charges it."""

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.budgets.callers import Caller, charged, current_caller, working_for
from stonefall.budgets.clients import Allowance, Client, Clients
from stonefall.race.refusal import Refusal
from stonefall.settings import Settings
from stonefall.web.proxies import VISITOR

# What aiohttp does before and after a handler: parsing, and compressing and writing the answer.
_REQUEST_S = 50e-6
_ANSWER_BYTE_S = 10e-9

CLIENTS = web.AppKey("clients", Clients)


def make_clients(settings: Settings) -> Clients:
    return Clients(
        Allowance(
            work_s_per_second=settings.max_work_ms_per_second / 1000,
            bytes_per_second=settings.max_bytes_per_second,
            bytes_at_once=2 * settings.max_frame_bytes,
            sockets=settings.max_sockets_per_address,
        )
    )


def client_of(request: web.Request) -> Client:
    visitor = request[VISITOR]
    return request.app[CLIENTS].at(visitor.address, visitor.is_local)


@web.middleware
async def charge_client(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Outside the middleware that answers refusals, since those answers are work too."""
    client = client_of(request)
    caller = Caller(client.address, None, client.requests, lambda: request.transport is None)
    try:
        with working_for(caller):
            caller.charge(_REQUEST_S)
            response = await charged(handler(request))
            if isinstance(response, web.Response) and response.compression:
                caller.charge(_ANSWER_BYTE_S * (response.content_length or 0))
            return response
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


@web.middleware
async def wait_at_door(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Slows a client and refuses nothing, since a refusal would only bring the next request sooner."""
    client, caller = client_of(request), current_caller()
    assert caller is not None
    if request.body_exists:
        # Before the door, or a client could gather requests inside, and then send all their bodies at once.
        await _receive_body(request, client)
    await caller.wait_at(client.door)
    return await handler(request)


async def _receive_body(request: web.Request, client: Client) -> None:
    await client.bytes.pay(0)
    # One that is refused never reaches the door, so it pays here as the largest would.
    size = request.client_max_size
    try:
        size = len(await request.read())
    except web.RequestPayloadError:
        raise Refusal("bad-message", "The request's body is not encoded as its headers say.") from None
    finally:
        client.bytes.spend(size)
