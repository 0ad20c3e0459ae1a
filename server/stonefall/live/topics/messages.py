"""What a subscriber is told."""

from typing import Any, Literal

from pydantic.dataclasses import dataclass

from stonefall.race.refusal import Code


@dataclass(frozen=True, slots=True)
class Subscribed:
    topic: str
    type: Literal["subscribed"] = "subscribed"


@dataclass(frozen=True, slots=True)
class Unsubscribed:
    """The subscription was refused."""

    topic: str
    code: Code
    message: str
    type: Literal["unsubscribed"] = "unsubscribed"


@dataclass(frozen=True, slots=True)
class TopicChanged:
    topic: str
    version: int
    spread_ms: int
    """Wait for a random part of this before reading."""
    type: Literal["changed"] = "changed"


@dataclass(frozen=True, slots=True)
class GoToRoom:
    topic: str
    code: str
    type: Literal["go"] = "go"


@dataclass(frozen=True, slots=True)
class TopicNews:
    """What changes too often to be read each time. The topic's route says the same."""

    topic: str
    data: Any
    type: Literal["news"] = "news"


Notice = Subscribed | Unsubscribed | TopicChanged | GoToRoom | TopicNews
