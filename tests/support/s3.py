"""A real S3-compatible store on loopback: SeaweedFS."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.support.prepare import TOOLS
from tests.support.process import free_port
from tests.support.waiting import eventually

BUCKET = "stonefall"
_PORT_FLAGS = [
    f"-{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
]


@asynccontextmanager
async def s3_store(folder):
    """Gives its address, with a bucket made. It takes any credentials."""
    ports = {flag: free_port() for flag in _PORT_FLAGS}
    process = await asyncio.create_subprocess_exec(
        TOOLS / "weed",
        "server",
        "-s3",
        "-ip=127.0.0.1",
        "-ip.bind=127.0.0.1",
        "-master.volumeSizeLimitMB=16",
        f"-dir={folder}",
        *(f"{flag}={port}" for flag, port in ports.items()),
        cwd=folder,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.DEVNULL,
    )
    url = f"http://127.0.0.1:{ports['-s3.port']}"
    try:
        async with aiohttp.ClientSession() as http:

            async def takes_an_object():
                with suppress(aiohttp.ClientError):
                    (await http.put(f"{url}/{BUCKET}")).release()
                    async with http.put(f"{url}/{BUCKET}/ready", data=b"yes") as response:
                        return response.ok

            await eventually(takes_an_object)
        yield url
    finally:
        process.kill()
        await process.wait()
