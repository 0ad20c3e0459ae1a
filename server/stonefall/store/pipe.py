"""Carries the pending calls of all rooms to Redis together."""

import asyncio
from typing import Any

from redis.asyncio import Redis

from stonefall.store.errors import talking_to_redis
from stonefall.store.tasks import end_tasks

Argument = str | bytes | int
_Call = tuple[tuple[Argument, ...], "asyncio.Future[Any]"]


class Pipe:
    """One pipeline is in flight at a time, and what arrives meanwhile makes up the next.

    Under load many strokes so share one round trip and one fsync, and the pool never runs dry.
    """

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._waiting: list[_Call] = []
        self._sender: asyncio.Task[None] | None = None

    async def call(self, *arguments: Argument) -> Any:
        """Runs one Redis command, or raises StoreUnavailable."""
        reply: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._waiting.append((arguments, reply))
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())
        with talking_to_redis():
            return await reply

    async def close(self) -> None:
        if self._sender:
            await end_tasks([self._sender])

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                calls, self._waiting = self._waiting, []
                for (_, reply), result in zip(calls, await self._send(calls), strict=True):
                    if reply.cancelled():
                        continue
                    if isinstance(result, Exception):
                        reply.set_exception(result)
                    else:
                        reply.set_result(result)
        finally:
            self._sender = None

    async def _send(self, calls: list[_Call]) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for arguments, _ in calls:
            pipeline.execute_command(*arguments)
        try:
            return await pipeline.execute(raise_on_error=False)
        except Exception as error:
            return [error] * len(calls)
