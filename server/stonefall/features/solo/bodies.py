"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stonefall.web.bodies import OR_TEXT, BuiltInChart, FreshChart, Message, OwnChart


class ChallengeChart(Message):
    source: Literal["challenge", "ghost", "link"]
    """They all mean the same."""
    id: str


class NewSolo(Message):
    chart: Annotated[
        FreshChart | BuiltInChart | OwnChart | ChallengeChart,
        Field(discriminator="source"),
        OR_TEXT,
    ] = FreshChart(source="fresh")


class ChartProgress(BaseModel):
    seen: bool
    started: bool
    solved: bool
    record_ms: int | None


class CollectionProgress(BaseModel):
    charts: Mapping[str, ChartProgress]


class Stake(BaseModel):
    kind: str | None = None
    """The kind of timed attempt that seeing the chart would turn into practice."""
    under_way: bool = False
    """The player has begun that attempt, so only seeing boards would."""
