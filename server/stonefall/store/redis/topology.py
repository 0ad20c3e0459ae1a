"""Which Redis holds a key: the only one, a Sentinel's primary, or one of a Cluster's.

WAIT must travel on the writing connection, and a shard subscription must follow its slot. redis-py's cluster
client gives no hold on either, so each node gets a plain client.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import RedisError

from stonefall.store.errors import StoreError, StoreUnavailable, talking_to_redis

Address = tuple[str, int]

TIMEOUT_S = 3
# No hidden retries: only the caller knows whether a write is safe to repeat.
# No timeout for each reply, which is costly: callers set one for a whole exchange.
_CLIENT: dict[str, Any] = {
    "retry": Retry(NoBackoff(), 0),
    "socket_timeout": None,
    "socket_connect_timeout": TIMEOUT_S,
}


class Topology:
    """One Redis."""

    def __init__(self, connect: Callable[[Address], Redis]) -> None:
        self._connect = connect
        self._clients: dict[Address, Redis] = {}
        self._owners: list[Address] = [("", 0)]
        """By slot. With one entry, it owns them all."""

    def client_for(self, key: str) -> Redis:
        return self.client_at(self._owners[key_slot(key.encode()) if len(self._owners) > 1 else 0])

    def client_at(self, address: Address) -> Redis:
        if address not in self._clients:
            self._clients[address] = self._connect(address)
        return self._clients[address]

    def primaries(self) -> list[Redis]:
        return [self.client_at(address) for address in sorted(set(self._owners))]

    async def refresh(self) -> None:
        """Asks again who owns what. Raises StoreUnavailable."""

    async def close(self) -> None:
        await asyncio.gather(*(client.aclose() for client in self._clients.values()))


class _Sentinels(Topology):
    def __init__(self, connect: Callable[[Address], Redis], sentinels: Sentinel, service: str) -> None:
        super().__init__(connect)
        self._sentinels, self._service = sentinels, service

    async def refresh(self) -> None:
        with talking_to_redis("to name the primary"):
            self._owners = [await self._sentinels.discover_master(self._service)]

    async def close(self) -> None:
        await asyncio.gather(super().close(), *(sentinel.aclose() for sentinel in self._sentinels.sentinels))


class _Cluster(Topology):
    def __init__(self, connect: Callable[[Address], Redis], seeds: list[Address]) -> None:
        super().__init__(connect)
        self._seeds = seeds

    async def refresh(self) -> None:
        for address in dict.fromkeys([*self._seeds, *self._clients]):
            with suppress(RedisError, OSError):
                client: Any = self.client_at(address)
                async with asyncio.timeout(TIMEOUT_S):
                    ranges = sorted(
                        await client.execute_command("CLUSTER", "SLOTS"), key=lambda slots: slots[0]
                    )
                owners: list[Address] = []
                for first, last, (host, port, *_), *_ in ranges:
                    owners += [(host.decode() or address[0], port)] * (last - first + 1)
                if len(owners) == REDIS_CLUSTER_HASH_SLOTS:
                    # The node that answered is asked first next time.
                    self._owners, self._seeds = owners, list(dict.fromkeys([address, *self._seeds]))
                    return
        raise StoreUnavailable("Redis is not available: no Cluster node knows of an owner for every slot.")


def topology_of(url: str) -> Topology:
    try:
        return _parse(url)
    except ValueError:
        # The cause could quote a password.
        raise StoreError("The Redis URL is not usable. docs/deploying.md lists its forms.") from None


def _parse(url: str) -> Topology:
    scheme, _, arrangement = url.partition("://")[0].partition("+")
    if not arrangement:
        client = Redis.from_url(url, **_CLIENT)
        return Topology(lambda _: client)
    parts = urlsplit(url)
    login, _, hosts = parts.netloc.rpartition("@")
    username, _, password = (unquote(part) or None for part in login.partition(":"))
    addresses = [
        (host.strip("[]"), int(port)) for host, port in (one.rsplit(":", 1) for one in hosts.split(","))
    ]
    options: dict[str, Any] = _CLIENT | {
        "ssl": scheme == "rediss",
        "username": username,
        "password": password,
    }

    def connect(address: Address) -> Redis:
        return Redis(host=address[0], port=address[1], **options)

    if arrangement == "cluster":
        return _Cluster(connect, addresses)
    if arrangement == "sentinel" and parts.path.strip("/"):
        return _Sentinels(
            connect,
            Sentinel(addresses, sentinel_kwargs=options | {"socket_timeout": TIMEOUT_S}),
            parts.path.strip("/"),
        )
    raise ValueError(arrangement)
