"""Believes what a trusted proxy says about the visitor, and what nobody else says."""

from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.settings import Settings
from stonefall.web.services import SETTINGS

# Traefik says "wss" of a WebSocket.
_SECURE = ("https", "wss")


@web.middleware
async def trust_proxies(request: web.Request, handler: Handler) -> web.StreamResponse:
    settings = request.app[SETTINGS]
    if not _is_trusted(request.remote or "", settings):
        return await handler(request)
    hops = [
        hop.strip() for header in request.headers.getall("X-Forwarded-For", ()) for hop in header.split(",")
    ]
    # From the right, since the visitor can write anything on the left.
    visitor = next(
        (hop for hop in reversed(hops) if not _is_trusted(hop, settings)), hops[0] if hops else None
    )
    return await handler(
        request.clone(
            remote=visitor or request.remote or "",
            scheme="https" if _first(request, "X-Forwarded-Proto").lower() in _SECURE else request.scheme,
            host=_first(request, "X-Forwarded-Host") or request.host,
        )
    )


def _first(request: web.Request, header: str) -> str:
    """In a chain of proxies, the first is the one that the visitor reached."""
    return request.headers.get(header, "").partition(",")[0].strip()


def _is_trusted(address: str, settings: Settings) -> bool:
    if not settings.trusted_proxies:
        return False
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    # A socket that listens on both families gives an IPv4 peer as ::ffff:a.b.c.d.
    forms = (parsed, getattr(parsed, "ipv4_mapped", None) or parsed)
    return any(form in network for network in settings.trusted_proxies for form in forms)
