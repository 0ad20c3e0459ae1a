"""The JSON bodies of this feature's routes."""

from typing import Annotated

from pydantic import BaseModel, Field

from stonefall.features.meetings.schedule import Meeting, Occurrence
from stonefall.web.bodies import Message


class MeetingPlan(Message):
    date: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
    """Of the first one, such as 2040-03-09."""
    time: Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]
    """On the clocks of `zone`, such as 20:00."""
    zone: Annotated[str, Field(max_length=64)]
    """Such as Europe/Berlin."""
    every_weeks: Annotated[int, Field(ge=1, le=4)] = 1
    minutes: Annotated[int, Field(ge=5, le=720)] = 60


class CalendarWish(Message):
    replace: bool = False
    """Your old address stops working."""


class GroupMeeting(BaseModel):
    now: int
    meeting: Meeting | None
    upcoming: tuple[Occurrence, ...]
    """The next five, beginning with one that is under way."""
    calendar_url: str | None
    """Your own secret address, once you have asked for one."""
