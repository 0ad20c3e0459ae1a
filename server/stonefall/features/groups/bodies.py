"""The JSON bodies of this feature's routes."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from stonefall.features.groups.group import NewsKind
from stonefall.features.groups.standings import DayWon, WeekRow, WeekWon
from stonefall.features.players.bodies import Link
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.standings import Row
from stonefall.web.bodies import Message


class GroupTitle(Message):
    title: str


class NewGroup(GroupTitle):
    name: str | None = None
    """The maker's own."""


class OneMember(Message):
    player: str


class GivenPlace(OneMember):
    to: str
    """The member who is the same person."""


class GroupList(BaseModel):
    groups: Mapping[str, str]
    invitations: Mapping[str, str]


class GroupOffer(BaseModel):
    offer: Literal["keep", "join", "invite", "open"] | None
    """What a POST would do: make the group, accept its invitation, or invite racers who are not in it yet.

    With `open`, nothing is left to do. With null, there is no group for you here.
    """
    id: str | None = None
    title: str | None = None


@dataclass(frozen=True, slots=True)
class GroupMember:
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class GroupNews:
    kind: NewsKind
    at: int
    players: tuple[GroupMember, ...]
    """Whom it is about. For `place-given`, who had the place and who has it."""


class Membership(Link):
    title: str
    owner: str
    members: tuple[GroupMember, ...]
    """The longest-standing first."""
    invited: tuple[GroupMember, ...]
    removed: tuple[GroupMember, ...]
    """Only the owner is told."""
    news: tuple[GroupNews, ...]
    """Of the last 30 days, the latest first."""


class GroupTable(Link):
    id: str
    title: str
    you: str | None
    owner: str | None
    """Only members are told."""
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
