"""Carries the pending calls of all rooms to Redis together."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import hiredis
from msgspec import Struct
from redis.asyncio import Redis
from redis.exceptions import AskError, MovedError, NoPermissionError, RedisError

from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable, is_transport_error, store_error
from stonefall.store.redis.eviction import EvictionWatch
from stonefall.store.redis.line import Line
from stonefall.store.redis.outages import ANY_COMMAND, Outages
from stonefall.store.redis.replicas import Replicas
from stonefall.store.redis.topology import TIMEOUT_S, Topology
from stonefall.store.tasks import end_tasks

Argument = str | bytes | int


Answer = Callable[[Any], None]
"""Takes Redis's reply, or an exception. It must not raise."""


class _Call(Struct):
    command: tuple[Argument, ...]
    packed: bytes
    answer: Answer
    kind: str
    """An outage that it met is over once a call of the same kind works."""
    redirection: AskError | None = None


_WAIT_MS = 2000
_LOOK_EVERY_S = 1
# hiredis's own annotation takes only a tuple of one.
_pack: Callable[[Any], bytes] = hiredis.pack_command
_ASKING = ("ASKING", _pack(("ASKING",)))
_INFO = ("INFO", _pack(("INFO", "replication", "memory")))


class Pipeline:
    """One pipeline to each node is in flight at a time, and what arrives meanwhile makes up the next.

    Many strokes so share one round trip and one fsync, and one connection to each node is enough.
    """

    def __init__(self, topology: Topology, wait_replicas: int | None) -> None:
        self.changed: Callable[[str], None] = lambda _: None
        """A store calls it after a write that pages show, with the key or another name that topics follow."""
        self.topology = topology
        self.replicas = Replicas(wait_replicas, expected=topology.promotes_replicas)
        self.eviction = EvictionWatch()
        self.outages = Outages()
        self._waiting: defaultdict[Redis, list[_Call]] = defaultdict(list)
        self._look_again_at: defaultdict[Redis, float] = defaultdict(float)
        self._lines: dict[Redis, Line] = {}
        self._senders: dict[Redis, asyncio.Task[None]] = {}

    def call(self, command: str, key: str, *arguments: Argument) -> "asyncio.Future[Any]":
        """Runs a command whose first argument is its key. The reply may be a StoreError."""
        return self.call_on(self.topology.client_for(key), command, key, *arguments)

    def call_near(self, *command: Argument, key: str = keys.FORMAT) -> "asyncio.Future[Any]":
        """Runs any command on the node that holds `key`."""
        return self.call_on(self.topology.client_for(key), *command)

    def call_on(self, node: Redis, *command: Argument) -> "asyncio.Future[Any]":
        reply: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.send(node, command, partial(_resolve, reply))
        return reply

    def send(self, node: Redis, command: tuple[Argument, ...], answer: Answer, kind: str = "") -> None:
        """A call without a future: `answer` runs as soon as the pipeline's replies are read."""
        # Packed here, so that a bad argument fails its own caller and not the whole pipeline.
        self._enqueue(node, _Call(command, _pack(command), answer, kind or str(command[0])))

    def waits_for_replica(self, key: str) -> bool:
        return bool(self.replicas.needed_at(self.topology.client_for(key)))

    async def close(self) -> None:
        await end_tasks(self._senders.values())

    def _enqueue(self, node: Redis, call: _Call) -> None:
        self._waiting[node].append(call)
        if node not in self._senders:
            self._senders[node] = asyncio.create_task(self._send_all(node))

    async def _send_all(self, node: Redis) -> None:
        try:
            while calls := self._waiting.pop(node, None):
                try:
                    results = await self._send(node, calls)
                except Exception as bug:
                    for call in calls:
                        call.answer(bug)
                else:
                    self._answer(node, calls, results)
        finally:
            del self._senders[node]

    def _answer(self, node: Redis, calls: list[_Call], results: list[Any]) -> None:
        for call, result in zip(calls, results, strict=True):
            if not isinstance(result, Exception):
                if self.outages:
                    self.outages.answered(node, call.kind)
                call.answer(result)
            elif isinstance(result, AskError) and result.host != "?" and call.redirection is None:
                self._redirect(node, call, result)
            else:
                self._fail(node, call, result)

    def _fail(self, node: Redis, call: _Call, cause: Exception) -> None:
        name = str(call.command[0])
        key = next((part for part in call.command if isinstance(part, str) and part.startswith("sf:")), "")
        error = store_error(cause, f"{name} {key}".strip())
        if isinstance(error, StoreUnavailable):
            self.outages.failed(node, ANY_COMMAND if is_transport_error(cause) else call.kind, error)
        call.answer(error)

    def _redirect(self, sender: Redis, call: _Call, redirection: AskError) -> None:
        """A slot has moved, or is moving. The command has not run, so it is safe to send on."""
        # No host means the sender's.
        host = redirection.host or self.topology.address_of(sender)[0]
        call.redirection = redirection
        self._enqueue(self.topology.client_at((host, redirection.port)), call)

    async def _send(self, node: Redis, calls: list[_Call]) -> list[Any]:
        """Gives a reply or an error for each call."""
        commands: list[tuple[Argument, bytes]] = []
        for call in calls:
            if call.redirection and not isinstance(call.redirection, MovedError):
                commands.append(_ASKING)
            commands.append((call.command[0], call.packed))
        try:
            async with asyncio.timeout(TIMEOUT_S):
                if time.monotonic() >= self._look_again_at[node]:
                    await self._look_at(node)
                if needed := self.replicas.needed_at(node):
                    # WAIT speaks only for the writes of its own connection, so it travels with them.
                    commands.append(("WAIT", _pack(("WAIT", needed, _WAIT_MS))))
                results = await self._line_to(node).exchange(commands)
            if needed:
                _require_copies(results.pop(), needed)
        except (RedisError, OSError) as error:
            return [error] * len(calls)
        return [result for command, result in zip(commands, results, strict=False) if command is not _ASKING]

    def _line_to(self, node: Redis) -> Line:
        if node not in self._lines:
            self._lines[node] = Line(node)
        return self._lines[node]

    async def _look_at(self, node: Redis) -> None:
        """Before the first write to a node, and then now and again. It waits for no replica itself."""
        (info,) = await self._line_to(node).exchange([_INFO])
        # A node that refuses INFO gives the calls themselves a better reason.
        if isinstance(info, dict):
            self.replicas.note(node, info)
            if reason := self.eviction.reason_to_stop(node, info):
                raise OSError(reason)
        self._look_again_at[node] = time.monotonic() + _LOOK_EVERY_S


def _require_copies(answer: object, needed: int) -> None:
    if isinstance(answer, NoPermissionError) or "unknown command" in str(answer):
        raise OSError(
            "it refuses WAIT, which keeps strokes safe in a failover. Allow it, or set wait_replicas to 0."
        )
    if not (isinstance(answer, int) and answer >= needed):
        raise TimeoutError("too few replicas answered")


def _resolve(reply: "asyncio.Future[Any]", result: Any) -> None:
    if reply.cancelled():
        return
    if isinstance(result, Exception):
        reply.set_exception(result)
    else:
        reply.set_result(result)
