"""A folder or an S3-compatible store, for sealed rounds."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from obstore.exceptions import BaseError
from obstore.store import LocalStore, from_url
from yarl import URL

from stonefall.store.errors import StoreError, StoreUnavailable

_TIMEOUT = timedelta(seconds=10)


class ArchiveUnavailable(StoreUnavailable):
    pass


class Archive:
    def __init__(self, url: str) -> None:
        """Touches nothing, so that a server starts while its archive is away."""
        self._url = url
        self._folder = (
            None if url.startswith("s3://") else Path(URL(url).path if "://" in url else url).expanduser()
        )
        if self._folder and "://" in url and not url.startswith("file://"):
            raise StoreError("archive_url is a folder, or begins with s3:// or file://.")
        self._opened: Any = None

    async def put(self, name: str, data: bytes) -> None:
        with self._reaching() as store:
            await store.put_async(name, data)
            if self._folder:
                await asyncio.to_thread(_sync, self._folder / name, self._folder)

    async def get(self, name: str) -> bytes | None:
        with self._reaching() as store, suppress(FileNotFoundError):
            return bytes(await (await store.get_async(name)).bytes_async())
        return None

    async def delete(self, name: str) -> None:
        with self._reaching() as store, suppress(FileNotFoundError):
            await store.delete_async(name)

    @contextmanager
    def _reaching(self) -> Iterator[Any]:
        try:
            if self._opened is None:
                self._opened = self._open()
            yield self._opened
        except (BaseError, OSError) as error:
            raise ArchiveUnavailable(
                f"The archive is not available: {str(error).splitlines()[0][:300]}"
            ) from error

    def _open(self) -> object:
        if self._folder:
            return LocalStore(self._folder, mkdir=True)
        retries: Any = {"max_retries": 1, "retry_timeout": _TIMEOUT}
        # Plain HTTP is used only if AWS_ENDPOINT asks for it.
        client: Any = {"timeout": _TIMEOUT, "allow_http": True}
        return from_url(self._url, client_options=client, retry_config=retries)


def _sync(file: Path, top: Path) -> None:
    """obstore leaves a file in the page cache, and Redis is about to drop its own copy."""
    for path in (file, *(folder for folder in file.parents if folder.is_relative_to(top))):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
