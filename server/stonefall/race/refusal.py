"""The peer's fault, as opposed to ours."""

from collections.abc import Mapping
from typing import Literal

Code = Literal[
    "at-stake",
    "bad-chart",
    "bad-message",
    "bad-origin",
    "bad-stroke",
    "bad-text",
    "bad-version",
    "banned",
    "limit",
    "muted",
    "no-identity",
    "not-found",
    "not-host",
    "not-joined",
    "not-seated",
    "out-of-order",
    "removed",
    "server-fault",
    "too-fast",
    "unavailable",
    "variant-rules",
    "wrong-phase",
]

SERVER_FAULT = "The server had a fault, which it has logged for its operator."


class Refusal(Exception):
    """A request that changes nothing. `message` is a sentence for the person who made it."""

    def __init__(self, code: Code, message: str, about: Mapping[str, object] | None = None) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
        self.about = about
        """The parts of `message`, for a client that words it differently. Only HTTP sends them."""
