"""The ways in which storage fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis.exceptions import RedisError


class StoreError(Exception):
    """The message is one line for the operator."""


class StoreUnavailable(StoreError):
    """Worth another try. A write that ends this way may or may not have happened."""


class FolderInUse(StoreError):
    pass


class NewerFormat(StoreError):
    pass


@contextmanager
def talking_to_redis() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreUnavailable(f"Redis is not available: {error}") from error
