"""Posts through Apprise, in a process of its own.

Loading Apprise takes about a second of CPU, its calls cannot be cancelled, and its log quotes addresses.
Here none of that reaches a server.
"""

import asyncio
import json
import os
import re
import signal
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass

LIMIT_S = 60
_LOWER_PRIORITY_BY = 5


@dataclass(frozen=True, slots=True)
class Post:
    sender: str
    """It goes into headers, as does the title."""
    title: str
    body: str


async def why_not_posted(address: str, post: Post | None) -> str | None:
    """Posts, and gives the cause of a failure, which holds no secret. With no post it checks the address."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        # Not on the command line, where every user of the machine could read it.
        said, _ = await process.communicate(json.dumps([address, post and asdict(post)]).encode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode == -signal.SIGALRM:
        return f"it took more than {LIMIT_S} seconds"
    return "Apprise stopped with an error" if process.returncode else said.decode() or None


def _post(address: str, post: Post | None) -> str:
    import apprise

    # With no pictures of Apprise's, a webhook keeps the avatar that its owner gave it.
    asset = apprise.AppriseAsset(image_url_mask="", image_url_logo="", interpret_emojis=False)
    if post:
        asset.app_id = asset.app_desc = post.sender
    service = apprise.Apprise.instantiate(address, asset=asset)
    if service is None:
        return "Apprise does not understand it"
    if post is None:
        return ""
    with apprise.LogCapture(level=apprise.logging.WARNING) as log:  # type: ignore[no-untyped-call]
        if apprise.Apprise(service).notify(post.body, post.title, body_format=apprise.NotifyFormat.TEXT):
            return ""
        status = re.search(r"error=(\d{3})\b", log.getvalue())
    return (
        f"it answered with status {status[1]}" if status else "it could not be reached, or refused the post"
    )


def _main() -> None:
    # Its own limit, which holds even if the server is killed.
    signal.alarm(LIMIT_S)
    os.nice(_LOWER_PRIORITY_BY)
    address, post = json.load(sys.stdin)
    print(_post(address, post and Post(**post)), end="", flush=True)
    # Apprise's threads would be waited for.
    os._exit(0)


if __name__ == "__main__":
    _main()
