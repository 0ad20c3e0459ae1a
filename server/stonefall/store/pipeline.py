"""Carries the pending calls of all rooms to Redis together."""

import asyncio
from typing import Any

from hiredis import pack_command
from redis.asyncio import Redis
from redis.exceptions import AskError, MovedError, ResponseError

from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable
from stonefall.store.tasks import end_tasks
from stonefall.store.topology import TIMEOUT_S, Topology

Argument = str | bytes | int
_Command = tuple[Argument, ...]
_Call = tuple[_Command, "asyncio.Future[Any]"]

_WAIT_MS = 2000


class Pipeline:
    """One pipeline to each node is in flight at a time, and what arrives meanwhile makes up the next.

    Many strokes so share one round trip and one fsync, and the pool never runs dry.
    """

    def __init__(self, topology: Topology, wait_replicas: int) -> None:
        self.topology = topology
        self.wait_replicas = wait_replicas
        self._waiting: dict[Redis, list[_Call]] = {}
        self._senders: dict[Redis, asyncio.Task[None]] = {}

    def call(self, command: str, key: str, *arguments: Argument) -> "asyncio.Future[Any]":
        """Runs a command whose first argument is its key. The reply may be StoreUnavailable."""
        return self.call_on(self.topology.client_for(key), command, key, *arguments)

    def call_near(self, *command: Argument, key: str = keys.FORMAT) -> "asyncio.Future[Any]":
        """Runs any command on the node that holds `key`."""
        return self.call_on(self.topology.client_for(key), *command)

    def call_on(self, node: Redis, *command: Argument) -> "asyncio.Future[Any]":
        reply: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(node, []).append((command, reply))
        if node not in self._senders:
            self._senders[node] = asyncio.create_task(self._send_all(node))
        return reply

    async def close(self) -> None:
        await end_tasks(self._senders.values())

    async def _send_all(self, node: Redis) -> None:
        try:
            while calls := self._waiting.pop(node, None):
                results = await self._send(node, [command for command, _ in calls])
                for (command, reply), result in zip(calls, results, strict=True):
                    if isinstance(result, AskError):
                        result = await self._follow(result, command)
                    _settle(reply, result)
        finally:
            del self._senders[node]

    async def _follow(self, redirection: AskError, command: _Command) -> Any:
        """A slot has moved, or is moving. The command has not run, so it is safe to send on."""
        node = self.topology.client_at((redirection.host, redirection.port))
        asking: list[_Command] = [] if isinstance(redirection, MovedError) else [("ASKING",)]
        return (await self._send(node, [*asking, command]))[-1]

    async def _send(self, node: Redis, commands: list[_Command]) -> list[Any]:
        # WAIT speaks only for the writes of its own connection, so it travels with them.
        wait: list[_Command] = [("WAIT", self.wait_replicas, _WAIT_MS)] if self.wait_replicas else []
        try:
            async with asyncio.timeout(TIMEOUT_S):
                results = await _exchange(node, commands + wait)
        except Exception as error:
            return [error] * len(commands)
        if self.wait_replicas and not (
            isinstance(copies := results.pop(), int) and copies >= self.wait_replicas
        ):
            return [TimeoutError("too few replicas answered")] * len(commands)
        return results


async def _exchange(node: Any, commands: list[Any]) -> list[Any]:
    """What redis-py's pipeline does, at a fraction of its cost for each command."""
    connection = await node.connection_pool.get_connection()
    results = []
    try:
        await connection.send_packed_command(b"".join(map(pack_command, commands)), check_health=False)
        for name, *_ in commands:
            try:
                reply = await connection.read_response()
            except ResponseError as refusal:
                results.append(refusal)
            else:
                parse = node.response_callbacks.get(name)
                results.append(parse(reply) if parse else reply)
    except BaseException:
        # Unread replies must not reach the connection's next user.
        await connection.disconnect(nowait=True)
        raise
    finally:
        await node.connection_pool.release(connection)
    return results


def _settle(reply: "asyncio.Future[Any]", result: Any) -> None:
    if reply.cancelled():
        return
    if isinstance(result, Exception):
        cause = str(result) or "it did not answer in time"
        reply.set_exception(StoreUnavailable(f"Redis is not available: {cause}"))
    else:
        reply.set_result(result)
