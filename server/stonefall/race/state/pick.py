"""The chart that is to be raced, and what may be said of it beforehand."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from stonefall.puzzle.chart import Chart

Source = Literal["fresh", "collection", "text"]


Caveat = Literal["several-solutions", "unverified"]


@dataclass(frozen=True, slots=True)
class Billing:
    """All that may be known of a chart before the start."""

    source: Source
    genre: str
    size: str
    """As people are shown it. An outline is not spelt out."""
    difficulty: str | None
    caveat: Caveat | None = None
    title: str | None = None
    author: str | None = None


class Order(NamedTuple):
    """A kind of fresh chart."""

    genre: str
    size: str
    difficulty: str


@dataclass(frozen=True, slots=True)
class Credits:
    """A title and an author that are to go when the player who typed them does.

    Only the room has them. Its chart and its billing have none, since those are copied into lasting records.
    """

    title: str | None
    author: str | None
    typed_by: str


@dataclass(frozen=True, slots=True)
class Pick:
    billing: Billing
    chart: Chart | None = None
    """None leaves the choice to the moment of the start."""
    credits: Credits | None = None
