"""Keeps other sites' pages from acting as our visitors, and other sites' code out of our pages."""

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.race.refusal import Refusal
from stonefall.web.services import SETTINGS

_DOCUMENT_TYPES = ("text/html", "image/svg+xml")
# The editor paints its PNG from an SVG that it holds as a blob.
_OWN_CODE_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'"
)
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": f"{_OWN_CODE_ONLY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def check_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Browsers name the page behind every socket and POST. Bots send no Origin, and ride on no cookie."""
    origin = request.headers.get("Origin")
    if origin is not None:
        public = (request.app[SETTINGS].public_url or "").rstrip("/")
        if origin not in (f"http://{request.host}", f"https://{request.host}") and origin != (public or None):
            raise Refusal("bad-origin", "Pages of other sites may not use this server.")
    return await handler(request)


def let_others_frame(response: web.StreamResponse) -> None:
    """Only for a page that has no identity, so that a click which another site stages can do nothing."""
    response.headers["Content-Security-Policy"] = _OWN_CODE_ONLY


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    if response.content_type in _DOCUMENT_TYPES:
        for name, value in _DOCUMENT_HEADERS.items():
            response.headers.setdefault(name, value)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.pop("Server", None)
    response.headers.setdefault("Cache-Control", "no-store")
