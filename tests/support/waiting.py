import asyncio
import inspect
import os

PATIENCE_S = float(os.environ.get("PATIENCE_S", "60"))


async def eventually(condition):
    """Polls until the condition, which may be a coroutine function, gives something true."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            value = condition()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.02)
