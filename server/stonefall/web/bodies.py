"""The parts that many requests' bodies share."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from stonefall.puzzle.chart import MAX_CREDIT_LENGTH
from stonefall.race.state.options import BOT_LEVELS, MOST_BOTS, TeamMode, Visibility

_Level = Annotated[int, Field(ge=1, le=BOT_LEVELS)]
_Word = Annotated[str, Field(max_length=80)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class FreshChart(Message):
    source: Literal["fresh"]
    genre: _Word | None = None
    size: _Word | None = None
    difficulty: _Word | None = None


class BuiltInChart(Message):
    source: Literal["collection"]
    id: _Word


class Credits(Message):
    title: Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None = None
    author: Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None = None


class OwnChart(Credits):
    source: Literal["text"]
    text: str
    accept_variant: bool = False


OR_TEXT = BeforeValidator(
    lambda chart: {"source": "text", "text": chart} if isinstance(chart, str) else chart
)
"""Lets a body's chart be just its link or its file's text."""

ChartChoice = Annotated[FreshChart | BuiltInChart | OwnChart, Field(discriminator="source")]


class OptionChanges(Message):
    time_limit_s: Annotated[int, Field(ge=1, le=24 * 3600)] | None = None
    visibility: Visibility | None = None
    delay_s: Annotated[int, Field(ge=1, le=600)] | None = None
    public: bool | None = None
    rated: bool | None = None
    rotate: bool | None = None
    rounds: Annotated[int, Field(ge=1, le=50)] | None = None
    bots: Annotated[tuple[_Level, ...], Field(max_length=MOST_BOTS, strict=False)] | None = None
    teams: TeamMode | None = None
    aids: bool | None = None
    last_stretch: bool | None = None

    def changes(self) -> dict[str, Any]:
        return self.model_dump(include=set(OptionChanges.model_fields), exclude_none=True)
