"""The room that an address names, and the address that friends should be sent."""

import re
import socket
from functools import cache, lru_cache
from ipaddress import ip_address

from aiohttp import web
from yarl import URL

from stonefall.race.codes import CODE_RULE, parse_code
from stonefall.race.refusal import Refusal
from stonefall.settings import Settings
from stonefall.web.services import SETTINGS

_EVERY_INTERFACE = ("0.0.0.0", "::")
# The longest name in the DNS, and a port.
_LONGEST_HOST = 260
ROUND = "{round:[0-9]{1,6}}"


_ROOM_LINK = re.compile(r"/r/([^/?#]+)(/(?:watch|stream|stage|[0-9]{1,6}\b))?", re.IGNORECASE)


def code_in(request: web.Request) -> str:
    return _code(request.match_info["code"])


def path_for(typed: str) -> str:
    """Where a room code leads, or any of a room's links."""
    link = _ROOM_LINK.search(typed)
    return (
        f"/r/{_code(link[1])}{(link[2] or '').lower()}" if link else f"/r/{_code(typed.rpartition('/')[2])}"
    )


def _code(typed: str) -> str:
    code = parse_code(typed)
    if code is None:
        raise Refusal("not-found", f"That is no room code. {CODE_RULE}")
    return code


def round_in(request: web.Request) -> int:
    return int(request.match_info["round"])


def own_origin(request: web.Request) -> str:
    """The origin under which this request came."""
    public = request.app[SETTINGS].public_url
    if public and URL(public).raw_authority == request.host:
        return public.rstrip("/")
    return f"{request.scheme}://{request.host}"


def room_url(request: web.Request, code: str) -> str:
    return shared_url(request, f"/r/{code}")


def shared_url(request: web.Request, path: str) -> str:
    try:
        if len(request.host) > _LONGEST_HOST:
            raise ValueError
        used = request.url.origin()
    except ValueError:
        raise Refusal("bad-message", "The Host header is not valid.") from None
    return f"{shared_origin(request.app[SETTINGS], used)}{path}"


def shared_origin(settings: Settings, used: URL) -> str:
    """The host may be on `localhost`, which means another machine to everyone else."""
    if settings.public_url:
        return settings.public_url.rstrip("/")
    if settings.bind_host in _EVERY_INTERFACE and is_only_here(used.host or ""):
        return str(used.with_host(home_network_address()))
    return str(used)


@lru_cache(maxsize=16)
def is_only_here(host: str) -> bool:
    try:
        return host in _EVERY_INTERFACE or ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@cache
def home_network_address() -> str:
    """The address of the interface with the default route, which is no container's bridge."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a UDP socket only chooses a route: nothing is sent.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return f"{socket.gethostname().partition('.')[0]}.local"
