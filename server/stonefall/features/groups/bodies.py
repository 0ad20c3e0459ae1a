"""The JSON bodies of this feature's routes."""

import datetime
from collections.abc import Mapping

from pydantic import BaseModel

from stonefall.features.groups.standings import DayWon, WeekRow, WeekWon
from stonefall.features.players.bodies import Link
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.standings import Row
from stonefall.web.bodies import Message


class NewGroup(Message):
    title: str
    name: str | None = None
    """The maker's own."""


class GroupList(BaseModel):
    groups: Mapping[str, str]


class GroupTable(Link):
    id: str
    title: str
    you: str | None
    members: int
    """How many it has now. 0 for someone who has not joined."""
    date: datetime.date
    day: tuple[Row, ...]
    day_left_out: LeftOut
    week: tuple[WeekRow, ...]
    """From Monday up to `date`."""
    week_left_out: LeftOut
    today: datetime.date
    days: tuple[DayWon, ...]
    """Each day of that week on which a member has a time."""
    earlier: tuple[WeekWon, ...]
    """The weeks before it, the latest first. Ask for the last of them to get more."""
