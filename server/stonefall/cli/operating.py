"""What the operator's commands share: reaching the server's data."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer
from pydantic import ValidationError

from stonefall.cli.inputs import fail
from stonefall.race.refusal import Refusal

# The server's modules are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.admin.service import Console
    from stonefall.live.engine import Engine
    from stonefall.settings import Settings

DataDir = Annotated[Path | None, typer.Option(help="Where the managed Redis keeps its data.")]
RedisUrl = Annotated[str | None, typer.Option(help="Use this Redis, and run none.")]

COMMAND_LINE = "The command line"
"""Who the log says did it."""

_Result = TypeVar("_Result")


def settings_from(**flags: Any) -> "Settings":
    from stonefall.settings import BadSetting, Settings

    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        cause = error.errors()[0]
        fail(str(BadSetting(cause["loc"][0], cause["msg"].removeprefix("Value error, "))))


def on_engine(
    data_dir: Path | None,
    redis_url: str | None,
    work: Callable[["Engine"], Awaitable[_Result]],
    create: bool = False,
    only_reading: bool = False,
) -> _Result:
    """Works whether or not the server is running."""
    from stonefall.app import open_engine
    from stonefall.store.errors import StoreError
    from stonefall.store.redis.managed import borrowed_redis

    settings = settings_from(data_dir=data_dir, redis_url=redis_url)

    async def run() -> _Result:
        async with (
            borrowed_redis(settings.data_dir, settings.redis_url, create) as url,
            open_engine(
                settings.model_copy(update={"redis_url": url, "wait_replicas": 0}), only_reading=only_reading
            ) as engine,
        ):
            result = await work(engine)
            if not only_reading:
                # The work may have made room in a Redis that was too full for this.
                await engine.store.install()
            return result

    try:
        return asyncio.run(run())
    except StoreError as error:
        fail(str(error), status=1)
    except Refusal as refusal:
        fail(refusal.message)


def on_console(
    data_dir: Path | None, redis_url: str | None, work: Callable[["Console"], Awaitable[_Result]]
) -> _Result:
    from stonefall.features.admin.service import Console

    return on_engine(data_dir, redis_url, lambda engine: work(engine.service(Console)))
