"""Which Redis holds a key: the only one, a Sentinel's primary, or one of a Cluster's.

WAIT must travel on the writing connection, and a shard subscription must follow its slot. redis-py's cluster
client gives no hold on either, so each node gets a plain client.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AuthenticationError, RedisError

from stonefall.store.errors import StoreUnavailable, is_transport_error, store_error
from stonefall.store.redis.url import Address, read_url

TIMEOUT_S = 3
CLOSE_PATIENCE_S = 0.25
# No hidden retries: only the caller knows whether a write is safe to repeat.
# No timeout for each reply, which is costly: callers set one for a whole exchange.
_CLIENT: dict[str, Any] = {
    "retry": Retry(NoBackoff(), 0),
    "socket_timeout": None,
    "socket_connect_timeout": TIMEOUT_S,
}


class Topology:
    """One Redis."""

    promotes_replicas = False
    """Whether it is there only to fail over, so that a primary with no replica is a fault."""

    def __init__(self, connect: Callable[[Address], Redis]) -> None:
        self._connect = connect
        self._clients: dict[Address, Redis] = {}
        self._owners: list[Address] = [("", 0)]
        """By slot. With one entry, it owns them all."""

    @property
    def has_slots(self) -> bool:
        return len(self._owners) > 1

    def client_for(self, key: str) -> Redis:
        return self.client_at(self._owners[key_slot(key.encode()) if len(self._owners) > 1 else 0])

    def client_at(self, address: Address) -> Redis:
        if address not in self._clients:
            self._clients[address] = self._connect(address)
        return self._clients[address]

    def address_of(self, node: Redis) -> Address:
        return next(address for address, client in self._clients.items() if client is node)

    def primaries(self) -> list[Redis]:
        return [self.client_at(address) for address in sorted(set(self._owners))]

    async def refresh(self) -> None:
        """Asks again who owns what. Raises StoreUnavailable."""

    async def close(self) -> None:
        await _close(self._clients.values())


class _Sentinels(Topology):
    promotes_replicas = True

    def __init__(
        self, connect: Callable[[Address], Redis], sentinels: dict[Address, Redis], service: str
    ) -> None:
        super().__init__(connect)
        self._sentinels, self._service = sentinels, service
        self._order = list(sentinels)

    async def refresh(self) -> None:
        answered = await _ask_in_turn(self._order, self._learn_from, "to name the primary")
        self._order = list(dict.fromkeys([answered, *self._order]))

    async def _learn_from(self, address: Address) -> None:
        sentinel: Any = self._sentinels[address]
        state = (await sentinel.sentinel_masters()).get(self._service)
        if state is None:
            raise StoreUnavailable(f"Redis is not available: the Sentinels know no {self._service!r}.")
        if not state["is_master"] or state["is_sdown"] or state["is_odown"]:
            raise StoreUnavailable("Redis is not available: the Sentinels say that the primary is down.")
        self._owners = [(state["ip"], state["port"])]

    async def close(self) -> None:
        await _close([*self._clients.values(), *self._sentinels.values()])


class _Cluster(Topology):
    def __init__(self, connect: Callable[[Address], Redis], seeds: list[Address]) -> None:
        super().__init__(connect)
        self._seeds = self._order = seeds

    async def refresh(self) -> None:
        await _ask_in_turn(self._order, self._learn_from, "CLUSTER SLOTS")

    async def _learn_from(self, address: Address) -> None:
        client: Any = self.client_at(address)
        owners: list[Address] = []
        members: list[Address] = []
        for first, last, *holders in sorted(
            await client.execute_command("CLUSTER", "SLOTS"), key=lambda slots: slots[0]
        ):
            primary, *replicas = (_member_address(holder, address) for holder in holders)
            owners += [primary] * (last - first + 1)
            members += [primary, *replicas]
        if len(owners) != REDIS_CLUSTER_HASH_SLOTS:
            raise StoreUnavailable(
                "Redis is not available: no Cluster node knows of an owner for every slot."
            )
        # Replicas too, since after a failover they may be all that is left.
        self._owners, self._order = owners, list(dict.fromkeys([address, *members, *self._seeds]))


async def _close(clients: Iterable[Redis]) -> None:
    """Over TLS a close waits for the other side, which may hang."""
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSE_PATIENCE_S):
            await asyncio.gather(*(client.aclose() for client in clients), return_exceptions=True)


def _member_address(member: list[Any], asked: Address) -> Address:
    """No host means the one that was asked. A question mark means a name that nobody has set."""
    host, port = member[:2]
    if host == b"?":
        about = member[3]
        if not isinstance(about, dict):
            about = dict(zip(about[::2], about[1::2], strict=True))
        host = about.get(b"ip")
    return (host.decode() if host else asked[0]), port


async def _ask_in_turn(
    addresses: Iterable[Address], learn_from: Callable[[Address], Awaitable[None]], request: str
) -> Address:
    """Gives the first that knew. If none did, what a node said tells more than a node that is away."""
    said: list[Exception] = []
    away: list[Exception] = []
    for address in addresses:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await learn_from(address)
        except StoreUnavailable as ignorance:
            said.append(ignorance)
        except (RedisError, OSError) as error:
            is_away = is_transport_error(error) and not isinstance(error, AuthenticationError)
            (away if is_away else said).append(store_error(error, request))
        else:
            return address
    raise (said or away)[0]


def topology_of(url: str) -> Topology:
    arrangement, addresses, service, options = read_url(url)

    def client(**changes: Any) -> Redis:
        return Redis.from_pool(ConnectionPool(**_CLIENT | options | changes))

    def connect(address: Address, **changes: Any) -> Redis:
        return client(host=address[0], port=address[1], **changes)

    if arrangement == "cluster":
        return _Cluster(connect, addresses)
    if arrangement == "sentinel":
        # A Sentinel has no databases.
        return _Sentinels(connect, {address: connect(address, db=0) for address in addresses}, service)
    return Topology(lambda _: client())
