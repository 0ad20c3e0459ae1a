"""Works out who a visitor is, from the connection and from what a proxy says.

A proxy that the operator lists is believed. So, with no setting, is one on this machine, since nearly all of
them end X-Forwarded-For with the address that they saw. The others, such as `ssh -R`, pass on whatever the
visitor wrote, and one request cannot tell the two kinds apart. But only the second kind brings a visitor with
no such header. Once that has happened, nothing that arrives by loopback is believed, or counts as local.
"""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import HttpVersion11, web
from aiohttp.typedefs import Handler

from stonefall.settings import Settings
from stonefall.web.addresses import is_only_here

_log = logging.getLogger(__name__)

_Address = IPv4Address | IPv6Address

_FOR = "X-Forwarded-For"
_SIGNS_OF_A_PROXY = (_FOR, "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via")
# A monitor, or a proxy's own health check, may call this machine by any name.
_FOR_MONITORS = ("/healthz", "/readyz", "/metrics")
# Traefik says "wss" of a WebSocket.
_SECURE = ("https", "wss")
_MOST_HOPS = 16
_ADDRESSES_KEPT = 256
_WITH_PORT = re.compile(r"\[(.*)\](?::\d*)?|([^:]*):\d*")


@dataclass(frozen=True, slots=True)
class Visitor:
    address: str
    """What budgets and limits go by."""
    is_local: bool = False
    """A program on this machine, which is passing on nobody's request."""
    may_monitor: bool = False


class Proxies:
    def __init__(self, settings: Settings) -> None:
        self._is_listed = lru_cache(_ADDRESSES_KEPT)(partial(_is_in, settings.trusted_proxies))
        self._public_origin = (settings.public_url or "").rstrip("/")
        self._loopback_hides_visitors = False

    def is_proxy(self, request: web.Request) -> bool:
        """Whether what is at the other end of the connection could be one."""
        peer = _parsed(request.remote or "")
        return peer is not None and (peer.is_loopback or self._is_listed(peer))

    def visitor_of(self, request: web.Request) -> Visitor:
        peer = _parsed(request.remote or "")
        if peer is None or not self.is_proxy(request):
            return Visitor(_household(peer))
        if not self._is_listed(peer):
            return self._by_loopback(request, peer)
        if hops := _hops(request):
            # From the right, since the visitor can write anything on the left.
            visitor = next((hop for hop in reversed(hops) if not (hop and self._is_listed(hop))), hops[0])
            return Visitor(_household(visitor or peer))
        is_direct = not (self._is_from_outside(request) if peer.is_loopback else _is_forwarded(request))
        return Visitor(_household(peer), is_local=is_direct and peer.is_loopback, may_monitor=is_direct)

    def _by_loopback(self, request: web.Request, peer: _Address) -> Visitor:
        hops, is_from_outside = _hops(request), self._is_from_outside(request)
        if is_from_outside and not hops and request.path not in _FOR_MONITORS:
            self._stop_believing_loopback()
        if not self._loopback_hides_visitors and not _is_from_bare_nginx(request):
            if not is_from_outside:
                return Visitor(str(peer), is_local=True, may_monitor=True)
            if hops and hops[-1]:
                # Named apart, so that it is never the budget of someone who connects directly.
                return Visitor(f"{_household(hops[-1])} through this machine")
        return Visitor("anyone through this machine")

    def _stop_believing_loopback(self) -> None:
        if not self._loopback_hides_visitors:
            self._loopback_hides_visitors = True
            _log.warning(
                "A proxy or tunnel on this machine does not say who its visitors are, so they now share one "
                "address's limits, and /metrics is closed to this machine. Have it set %s, and restart.",
                _FOR,
            )

    def _is_from_outside(self, request: web.Request) -> bool:
        if _is_forwarded(request) or not is_only_here(_host_in(request.host)):
            return True
        # A proxy may put this machine's name in Host, but it leaves a browser's Origin alone.
        origin = request.headers.get("Origin")
        return origin == self._public_origin and not is_only_here(_host_in(origin.partition("//")[2]))


PROXIES = web.AppKey("proxies", Proxies)
VISITOR = web.RequestKey("visitor", Visitor)


@web.middleware
async def find_visitor(request: web.Request, handler: Handler) -> web.StreamResponse:
    proxies = request.app[PROXIES]
    request[VISITOR] = proxies.visitor_of(request)
    if proxies.is_proxy(request) and _is_forwarded(request):
        # Forging these gains no more than forging Host does: a wrong link in the forger's own answer.
        request = request.clone(
            scheme="https" if _first(request, "X-Forwarded-Proto").lower() in _SECURE else request.scheme,
            host=_first(request, "X-Forwarded-Host") or request.host,
        )
    return await handler(request)


def _is_forwarded(request: web.Request) -> bool:
    return any(header in request.headers for header in _SIGNS_OF_A_PROXY)


def _is_from_bare_nginx(request: web.Request) -> bool:
    """With only `proxy_pass`, it speaks HTTP/1.0 and names this machine, whatever the visitor sent."""
    return request.version < HttpVersion11 and is_only_here(_host_in(request.host))


def _first(request: web.Request, header: str) -> str:
    """In a chain of proxies, the first is the one that the visitor reached."""
    return request.headers.get(header, "").partition(",")[0].strip()


def _hops(request: web.Request) -> list[_Address | None]:
    """The last few, since a visitor can send thousands."""
    written = ",".join(request.headers.getall(_FOR, ())).rsplit(",", _MOST_HOPS)[-_MOST_HOPS:]
    return [_parsed(hop.strip()) for hop in written if _FOR in request.headers]


def _host_in(authority: str) -> str:
    found = _WITH_PORT.fullmatch(authority)
    return (found[1] or found[2] or "" if found else authority).lower()


def _is_in(networks: Iterable[IPv4Network | IPv6Network], address: _Address) -> bool:
    # An IPv4 address may be listed as ::ffff:a.b.c.d.
    forms = (address, IPv6Address(f"::ffff:{address}")) if address.version == 4 else (address,)
    return any(form in network for network in networks for form in forms)


@lru_cache(_ADDRESSES_KEPT)
def _parsed(written: str) -> _Address | None:
    try:
        address = ip_address(_host_in(written))
    except ValueError:
        return None
    # A socket that listens on both families gives an IPv4 peer as ::ffff:a.b.c.d.
    return getattr(address, "ipv4_mapped", None) or address


def _household(address: _Address | None) -> str:
    """With IPv6, one household has a whole /64."""
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((int(address), 64), strict=False))
    return str(address)
