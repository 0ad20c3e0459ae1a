"""Posts through Apprise, in a process of its own.

Loading Apprise takes about a second of CPU, its calls cannot be cancelled, and its log quotes addresses.
Here none of that reaches a server.
"""

import asyncio
import json
import os
import signal
import sys
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import NamedTuple

LIMIT_S = 60
_LOWER_PRIORITY_BY = 5


@dataclass(frozen=True, slots=True)
class Post:
    sender: str
    """It goes into headers, as does the title."""
    title: str
    body: str


class Attempt(NamedTuple):
    cause: str | None
    """Of a failure. It holds no secret."""
    reached: frozenset[str]
    """Those of the address's recipients who have the post by now."""


async def why_not_posted(address: str, post: Post | None) -> str | None:
    """With no post it checks the address."""
    return (await try_posting(address, post, ())).cause


async def try_posting(address: str, post: Post | None, reached: Collection[str]) -> Attempt:
    """To all the address's recipients but those who were reached before."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        # Not on the command line, where every user of the machine could read it.
        order = json.dumps([address, post and asdict(post), list(reached)])
        said, _ = await process.communicate(order.encode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    lines = [json.loads(line) for line in said.splitlines()]
    now_reached = frozenset(reached).union(line["reached"] for line in lines if "reached" in line)
    if process.returncode == -signal.SIGALRM:
        return Attempt(f"it took more than {LIMIT_S} seconds", now_reached)
    return Attempt("Apprise stopped with an error" if process.returncode else lines[-1]["cause"], now_reached)


def _main() -> None:
    # Its own limit, which holds even if the server is killed.
    signal.alarm(LIMIT_S)
    os.nice(_LOWER_PRIORITY_BY)
    from stonefall.jobs.apprising import why_not_sent

    def say(**news: str | None) -> None:
        print(json.dumps(news), flush=True)

    address, post, reached = json.load(sys.stdin)
    say(cause=why_not_sent(address, post and Post(**post), reached, lambda who: say(reached=who)))
    # Apprise's threads would be waited for.
    os._exit(0)


if __name__ == "__main__":
    _main()
