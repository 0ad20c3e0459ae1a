"""A real S3-compatible store on loopback: SeaweedFS."""

import asyncio
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.support.prepare import TOOLS
from tests.support.process import free_port
from tests.support.waiting import eventually

BUCKET = "stonefall"
CREDENTIALS = {"AWS_ACCESS_KEY_ID": "stonefall", "AWS_SECRET_ACCESS_KEY": "only-for-tests"}
"""With keys given, a client asks nobody for them."""
_PORT_FLAGS = [
    f"-{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
]


@asynccontextmanager
async def s3_store(folder):
    """Gives its address. The first write makes the bucket."""
    ports = {flag: free_port() for flag in _PORT_FLAGS}
    process = await asyncio.create_subprocess_exec(
        TOOLS / "weed",
        "server",
        "-s3",
        "-ip=127.0.0.1",
        "-ip.bind=127.0.0.1",
        "-master.volumeSizeLimitMB=16",
        "-master.telemetry=false",
        "-s3.port.iceberg=0",
        f"-dir={folder}",
        *(f"{flag}={port}" for flag, port in ports.items()),
        cwd=folder,
        env=CREDENTIALS,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.DEVNULL,
    )
    url = f"http://127.0.0.1:{ports['-s3.port']}"
    try:
        bucket = S3Store(BUCKET, endpoint=url, client_options={"allow_http": True}, config=CREDENTIALS)

        async def takes_an_object():
            with suppress(BaseError, FileNotFoundError):
                return await bucket.put_async("ready", b"yes")

        await eventually(takes_an_object)
        yield url
    finally:
        process.kill()
        await process.wait()
        _remove_sockets(ports.values())


def _remove_sockets(ports):
    for port in ports:
        for left in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):
            left.unlink()
