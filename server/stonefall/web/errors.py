"""Turns refusals into HTTP answers: JSON for the API, a page for people."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.puzzle.chart import ChartError
from stonefall.race.refusal import SERVER_FAULT, Code, Refusal
from stonefall.store.errors import NewerFormat, StoreUnavailable
from stonefall.web.pages import problem_page
from stonefall.web.services import SETTINGS

_log = logging.getLogger(__name__)

_STATUS: dict[Code, int] = {
    "no-identity": 401,
    "bad-origin": 403,
    "banned": 403,
    "muted": 403,
    "not-found": 404,
    "at-stake": 409,
    "wrong-phase": 409,
    "limit": 413,
    "too-fast": 429,
    "server-fault": 500,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


@contextmanager
def as_refusal() -> Iterator[None]:
    try:
        yield
    except ChartError as error:
        raise Refusal("bad-chart", str(error)) from error
    except (StoreUnavailable, NewerFormat) as error:
        raise Refusal("unavailable", "The server cannot use its storage. Try again shortly.") from error
    except (Refusal, web.HTTPException, ConnectionError):
        raise
    except Exception as error:
        _log.exception("A request failed")
        raise Refusal("server-fault", SERVER_FAULT) from error


@web.middleware
async def answer_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        with as_refusal():
            return await handler(request)
    except web.HTTPNotFound:
        refusal = Refusal("not-found", "There is nothing at this address.")
    except web.HTTPRequestEntityTooLarge:
        refusal = Refusal(
            "limit", f"A request can have at most {request.app[SETTINGS].max_frame_bytes:,} bytes."
        )
    except Refusal as raised:
        refusal = raised
    status = status_of(refusal)
    if request.path.startswith("/api/"):
        about = {"about": refusal.about} if refusal.about else {}
        return web.json_response({"code": refusal.code, "message": refusal.message, **about}, status=status)
    return problem_page(request, refusal, status)
