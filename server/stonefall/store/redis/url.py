"""What a `redis_url` says. redis-py reads all of it but the arrangement and its list of hosts."""

import re
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import ConnectionPool, parse_url
from redis.exceptions import RedisError

from stonefall.store.errors import StoreError

Address = tuple[str, int]

_SCHEME = re.compile(r"unix|(?:redis|valkey)(?P<tls>s?)(?:\+(?P<arrangement>cluster|sentinel))?")


class RedisUrl(NamedTuple):
    arrangement: str | None
    addresses: list[Address]
    """Where to ask about a Cluster or a Sentinel's service."""
    service: str
    options: dict[str, Any]
    """For a connection to any node."""


def read_url(url: str) -> RedisUrl:
    try:
        read = _read(url)
        # This opens nothing, and refuses an unknown option, or one for TLS in a URL without it.
        ConnectionPool(**read.options).make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        # The cause could quote a password.
        raise StoreError("The Redis URL is not usable. docs/redis.md lists its forms.") from None
    return read


def _read(url: str) -> RedisUrl:
    written, _, rest = url.partition("://")
    scheme = _SCHEME.fullmatch(written.lower())
    if scheme is None:
        raise ValueError
    plain, arrangement = "unix" if scheme[0] == "unix" else f"redis{scheme['tls']}", scheme["arrangement"]
    if arrangement is None:
        return RedisUrl(None, [], "", dict(parse_url(f"{plain}://{rest}")))
    login, hosts, path, query = _parts(rest)
    service = unquote(path.strip("/")) if arrangement == "sentinel" else ""
    if arrangement == "sentinel" and not service:
        raise ValueError
    options = parse_url(f"{plain}://{login}@{'' if service else path}{query}")
    return RedisUrl(arrangement, [_address(host) for host in hosts.split(",")], service, dict(options))


def _parts(rest: str) -> tuple[str, ...]:
    """`urlsplit` refuses a list of IPv6 addresses."""
    parts = re.fullmatch(r"(?:([^/?#]*)@)?([^/?#]+)(/[^?#]*)?(\?.*)?", rest)
    if parts is None:
        raise ValueError
    return parts.groups("")


def _address(host_and_port: str) -> Address:
    parts = urlsplit(f"//{host_and_port}")
    if not (parts.hostname and parts.port):
        raise ValueError
    return parts.hostname, parts.port
