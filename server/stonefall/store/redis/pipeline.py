"""Carries the pending calls of all rooms to Redis together."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

import hiredis
from redis.asyncio import Redis
from redis.exceptions import AskError, MovedError, RedisError, ResponseError

from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable, is_from_a_replica, is_transport_error, store_error
from stonefall.store.redis.outages import ANY_COMMAND, Outages
from stonefall.store.redis.topology import TIMEOUT_S, Topology
from stonefall.store.tasks import end_tasks

Argument = str | bytes | int


class _Call(NamedTuple):
    command: tuple[Argument, ...]
    packed: bytes
    reply: "asyncio.Future[Any]"


_WAIT_MS = 2000
# hiredis's own annotation takes only a tuple of one.
_pack: Callable[[Any], bytes] = hiredis.pack_command


class Pipeline:
    """One pipeline to each node is in flight at a time, and what arrives meanwhile makes up the next.

    Many strokes so share one round trip and one fsync, and the pool never runs dry.
    """

    def __init__(self, topology: Topology, wait_replicas: int) -> None:
        self.topology = topology
        self.wait_replicas = wait_replicas
        self.outages = Outages()
        self._waiting: dict[Redis, list[_Call]] = {}
        self._senders: dict[Redis, asyncio.Task[None]] = {}

    def call(self, command: str, key: str, *arguments: Argument) -> "asyncio.Future[Any]":
        """Runs a command whose first argument is its key. The reply may be a StoreError."""
        return self.call_on(self.topology.client_for(key), command, key, *arguments)

    def call_near(self, *command: Argument, key: str = keys.FORMAT) -> "asyncio.Future[Any]":
        """Runs any command on the node that holds `key`."""
        return self.call_on(self.topology.client_for(key), *command)

    def call_on(self, node: Redis, *command: Argument) -> "asyncio.Future[Any]":
        reply: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        # Packed here, so that a bad argument fails its own caller and not the whole pipeline.
        self._waiting.setdefault(node, []).append(_Call(command, _pack(command), reply))
        if node not in self._senders:
            self._senders[node] = asyncio.create_task(self._send_all(node))
        return reply

    async def close(self) -> None:
        await end_tasks(self._senders.values())

    async def _send_all(self, node: Redis) -> None:
        try:
            while calls := self._waiting.pop(node, None):
                try:
                    await self._send_batch(node, calls)
                except Exception as bug:
                    for call in calls:
                        if not call.reply.done():
                            call.reply.set_exception(bug)
        finally:
            del self._senders[node]

    async def _send_batch(self, node: Redis, calls: list[_Call]) -> None:
        for call, result in zip(calls, await self._send(node, calls), strict=True):
            if isinstance(result, AskError):
                result = await self._follow(node, result, call)
            if isinstance(result, Exception):
                self._fail(node, call, result)
                continue
            if self.outages:
                self.outages.answered(node, str(call.command[0]))
            if not call.reply.cancelled():
                call.reply.set_result(result)

    def _fail(self, node: Redis, call: _Call, cause: Exception) -> None:
        name = str(call.command[0])
        key = next((part for part in call.command if isinstance(part, str) and part.startswith("sf:")), "")
        error = store_error(cause, f"{name} {key}".strip())
        if isinstance(error, StoreUnavailable):
            self.outages.failed(node, ANY_COMMAND if is_transport_error(cause) else name, error)
        if not call.reply.cancelled():
            call.reply.set_exception(error)

    async def _follow(self, sender: Redis, redirection: AskError, call: _Call) -> Any:
        """A slot has moved, or is moving. The command has not run, so it is safe to send on."""
        if redirection.host == "?":
            return redirection
        # No host means the sender's.
        host = redirection.host or self.topology.address_of(sender)[0]
        node = self.topology.client_at((host, redirection.port))
        return (await self._send(node, [call], asking=not isinstance(redirection, MovedError)))[-1]

    async def _send(self, node: Redis, calls: list[_Call], asking: bool = False) -> list[Any]:
        commands = [(call.command[0], call.packed) for call in calls]
        if asking:
            commands.insert(0, ("ASKING", _pack(("ASKING",))))
        if self.wait_replicas:
            # WAIT speaks only for the writes of its own connection, so it travels with them.
            commands.append(("WAIT", _pack(("WAIT", self.wait_replicas, _WAIT_MS))))
        try:
            async with asyncio.timeout(TIMEOUT_S):
                results = await _exchange(node, commands)
        except (RedisError, OSError) as error:
            return [error] * len(calls)
        if self.wait_replicas and not (
            isinstance(copies := results.pop(), int) and copies >= self.wait_replicas
        ):
            return [TimeoutError("too few replicas answered")] * len(calls)
        return results


async def _exchange(node: Any, commands: list[tuple[Argument, bytes]]) -> list[Any]:
    """What redis-py's pipeline does, at a fraction of its cost for each command."""
    connection = await node.connection_pool.get_connection()
    results = []
    demoted = False
    try:
        await connection.send_packed_command(b"".join(packed for _, packed in commands), check_health=False)
        for name, _ in commands:
            try:
                reply = await connection.read_response()
            except ResponseError as refusal:
                results.append(refusal)
                demoted |= is_from_a_replica(refusal)
            else:
                parse = node.response_callbacks.get(name)
                results.append(parse(reply) if parse else reply)
    except BaseException:
        # Unread replies must not reach the connection's next user.
        await connection.disconnect(nowait=True)
        raise
    finally:
        await node.connection_pool.release(connection)
    if demoted:
        # After a failover behind one address, only a new connection reaches the new primary.
        await node.connection_pool.disconnect(inuse_connections=False)
    return results
