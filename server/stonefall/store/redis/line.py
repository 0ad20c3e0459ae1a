"""The connection on which all of a process's calls go to one Redis node."""

from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ResponseError

from stonefall.store.errors import is_from_a_replica


class Line:
    """It keeps its connection, since taking one from redis-py's pool costs more than the exchange itself."""

    def __init__(self, node: Redis) -> None:
        self._pool: Any = node.connection_pool
        self._parsers: dict[object, Any] = dict(node.response_callbacks.items())
        self._connection: Any = None

    async def exchange(self, commands: Sequence[tuple[object, bytes]]) -> list[Any]:
        """Takes each command's name and bytes, and gives its reply or refusal. One runs at a time."""
        if not await self._is_ready():
            await self._renew()
        connection, results, demoted = self._connection, [], False
        try:
            await connection.send_packed_command(b"".join([packed for _, packed in commands]), False)
            for name, _ in commands:
                try:
                    reply = await connection.read_response()
                except ResponseError as refusal:
                    results.append(refusal)
                    demoted |= is_from_a_replica(refusal)
                else:
                    parse = self._parsers.get(name)
                    results.append(parse(reply) if parse else reply)
        except BaseException:
            # Unread replies must not reach the next exchange.
            await connection.disconnect(nowait=True)
            raise
        if demoted:
            # After a failover behind one address, only a new connection reaches the new primary.
            await connection.disconnect(nowait=True)
            await self._pool.disconnect(inuse_connections=False)
        return results

    async def _is_ready(self) -> bool:
        connection = self._connection
        if connection is None or not connection.is_connected or connection.should_reconnect():
            return False
        try:
            return not await connection.can_read()
        except (RedisConnectionError, OSError):
            return False

    async def _renew(self) -> None:
        """The pool knows how to deal with a connection that has closed, or has a notice from Redis."""
        old, self._connection = self._connection, None
        if old:
            await self._pool.release(old)
        self._connection = await self._pool.get_connection()
