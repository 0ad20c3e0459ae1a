"""Calls the Redis functions in `functions.lua`."""

import asyncio
import hashlib
from importlib.resources import files
from typing import Literal, get_args

from stonefall.store.errors import StoreFault
from stonefall.store.redis.pipeline import Argument, Pipeline

Function = Literal[
    "append",
    "append_quickly",
    "check_tips",
    "shorten",
    "raise_to",
    "replace_field",
    "replace_fields",
    "swap_fields",
    "write_at_version",
    "finish_job",
    "note_changes",
    "hold",
    "write_own",
    "write_with_life",
]

READ_ONLY: tuple[Function, ...] = ("check_tips",)
"""Redis has to be told, or it refuses them too when it is out of memory."""

_SOURCE = files(__package__).joinpath("functions.lua").read_text(encoding="utf-8")
# Named after its text, so that two releases can share a Redis during an upgrade.
_NAME = "stonefall_" + hashlib.sha256(_SOURCE.encode()).hexdigest()[:12]
_LIBRARY = f"#!lua name={_NAME}\n{_SOURCE}" + "".join(
    f"\nredis.register_function{{function_name='{_NAME}_{function}', callback={function}, "
    f"flags={{{repr('no-writes') if function in READ_ONLY else ''}}}}}"
    for function in get_args(Function)
)


def name_in_redis(function: Function) -> str:
    return f"{_NAME}_{function}"


async def call_function(
    pipeline: Pipeline, function: Function, on: str | list[str], *arguments: Argument
) -> int:
    """`on` is a key, or several that share a Cluster slot."""
    keys = [on] if isinstance(on, str) else on
    call, key = ("FCALL", name_in_redis(function), len(keys), *keys, *arguments), keys[0]
    try:
        return int(await pipeline.call_near(*call, key=key))
    except StoreFault as error:
        if "Function not found" not in str(error):
            raise
    await install_functions(pipeline)
    return int(await pipeline.call_near(*call, key=key))


async def install_functions(pipeline: Pipeline) -> None:
    nodes = pipeline.topology.primaries()
    await asyncio.gather(*(pipeline.call_on(node, "FUNCTION", "LOAD", "REPLACE", _LIBRARY) for node in nodes))
