"""A folder or an S3-compatible store, for sealed rounds."""

import asyncio
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store
from yarl import URL

from stonefall.store.errors import StoreError, StoreUnavailable

_TIMEOUT = timedelta(seconds=10)


class ArchiveUnavailable(StoreUnavailable):
    pass


class Archive:
    def __init__(self, url: str) -> None:
        """Touches nothing, so that a server starts while its archive is away."""
        self.url = url
        self._folder = (
            None if url.startswith("s3://") else Path(URL(url).path if "://" in url else url).expanduser()
        )
        if self._folder and "://" in url and not url.startswith("file://"):
            raise StoreError("archive_url is a folder, or begins with s3:// or file://.")
        self._opened: Any = None

    def is_same_as(self, other: "Archive") -> bool:
        return bool(self._folder and other._folder and self._folder.resolve() == other._folder.resolve())

    async def create(self) -> None:
        """Makes the folder. Nothing else does, and a bucket is for the operator to make."""
        if self._folder:
            with self._naming_the_cause():
                await asyncio.to_thread(self._folder.mkdir, parents=True, exist_ok=True)

    async def put(self, name: str, data: bytes) -> None:
        with self._naming_the_cause():
            await self._store().put_async(name, data)
            if self._folder:
                await asyncio.to_thread(_sync, self._folder / name, self._folder)

    async def get(self, name: str) -> bytes | None:
        with self._naming_the_cause(), _unless_absent():
            return bytes(await (await self._store().get_async(name)).bytes_async())
        return None

    async def delete(self, name: str) -> None:
        with self._naming_the_cause(), _unless_absent():
            await self._store().delete_async(name)

    async def delete_all(self, prefix: str) -> None:
        with self._naming_the_cause(), _unless_absent():
            async for page in self._store().list(prefix):
                await self._store().delete_async([found["path"] for found in page])

    @contextmanager
    def _naming_the_cause(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            cause = _s3_code(error) or str(error).splitlines()[0][:300].rstrip(".")
            raise ArchiveUnavailable(f"The archive {self.url} is not available: {cause}.") from error

    def _store(self) -> Any:
        if self._opened is None:
            self._opened = self._open()
        return self._opened

    def _open(self) -> object:
        if self._folder:
            # obstore has no error of its own for a folder that is not there.
            self._folder.stat()
            return LocalStore(self._folder, automatic_cleanup=True)
        retries: Any = {"max_retries": 1, "retry_timeout": _TIMEOUT}
        # Plain HTTP is used only if AWS_ENDPOINT asks for it.
        client: Any = {"timeout": _TIMEOUT, "allow_http": True}
        # Every store deletes single objects, and not every one deletes in bulk.
        return S3Store.from_url(
            self.url, client_options=client, retry_config=retries, disable_bulk_delete=True
        )


def _s3_code(error: Exception) -> str | None:
    """S3 gives its reason, such as AccessDenied, in the body of its answer."""
    found = re.search(r"<Code>([\w.]{1,100})</Code>", str(error))
    return found[1] if found else None


@contextmanager
def _unless_absent() -> Iterator[None]:
    """obstore raises the same error for a missing bucket as for a missing object."""
    try:
        yield
    except FileNotFoundError as error:
        if _s3_code(error) not in (None, "NoSuchKey"):
            raise


def _sync(file: Path, top: Path) -> None:
    """obstore leaves a file in the page cache, and Redis is about to drop its own copy."""
    for path in (file, *(folder for folder in file.parents if folder.is_relative_to(top))):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
