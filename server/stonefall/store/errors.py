"""The ways in which storage fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import exceptions

_TRANSPORT = (OSError, exceptions.ConnectionError, exceptions.TimeoutError)
_PASSING_REPLIES = frozenset(
    (
        *("LOADING", "BUSY", "OOM", "MISCONF"),
        *("READONLY", "MASTERDOWN", "NOREPLICAS", "UNBLOCKED"),
        *("CLUSTERDOWN", "TRYAGAIN", "MOVED", "ASK"),
    )
)
"""Redis cannot serve for now: it is starting or full, has lost a replica, or is moving a slot."""


class StoreError(Exception):
    """The message is one line for the operator."""


class StoreUnavailable(StoreError):
    """Worth another try. A write that ends this way may or may not have happened."""


class StoreFault(StoreError):
    """Redis refused a command, and will again: a bug of ours, damaged data or a missing permission."""


class FolderInUse(StoreError):
    pass


class NewerFormat(StoreError):
    pass


def is_outage(error: BaseException) -> bool:
    return isinstance(error, _TRANSPORT) or getattr(error, "status_code", None) in _PASSING_REPLIES


def is_from_a_replica(reply: object) -> bool:
    return getattr(reply, "status_code", None) in ("READONLY", "MASTERDOWN")


def is_transport_error(error: BaseException) -> bool:
    return isinstance(error, _TRANSPORT)


def store_error(error: Exception, request: str) -> StoreError:
    code = getattr(error, "status_code", None) or ""
    cause = f"{code} {str(error).removeprefix(code).strip()}".strip() or "it did not answer in time"
    if isinstance(error, exceptions.AuthenticationError):
        return StoreUnavailable(f"Redis did not accept the URL's user name or password: {cause}")
    if is_outage(error):
        return StoreUnavailable(f"Redis is not available: {cause}")
    return StoreFault(f"Redis refused {request}: {cause}")


@contextmanager
def talking_to_redis(request: str) -> Iterator[None]:
    try:
        yield
    except (exceptions.RedisError, OSError) as error:
        raise store_error(error, request) from error
