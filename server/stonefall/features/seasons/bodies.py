"""The JSON bodies of this feature's routes."""

import datetime
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.standings import Row
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState
from stonefall.web.bodies import FreshChart, Message

Turn = Literal["waiting", "running", "over", "practising"]
"""Of a member's one timed run. After it they may have a game of practice under way."""


class WeekOrder(Message):
    chart: FreshChart


class GroupWeek(BaseModel):
    monday: datetime.date
    until: int
    """A run that begins before then counts."""
    now: int
    chosen: Billing
    """The kind of chart that is made next."""
    chart: Billing
    challenge: str | None
    """Its id. The first member to start makes it."""
    turn: Turn
    review_state: ReviewState | None
    """Why your timed solve does not count."""
    times: tuple[Row, ...]
    """Of every member who has one, as the season counts them."""
    left_out: LeftOut
    last_week: str | None
    """The id of that week's challenge, if it had one."""


@dataclass(slots=True)
class SeasonRow:
    rank: int
    player: str
    name: str
    points: int
    races: int
    """This and the next two add up to `points`."""
    charts: int
    dailies: int
    won: int
    """This and the next two are your record against this member, in that season."""
    lost: int
    drawn: int


@dataclass(frozen=True, slots=True)
class SeasonWon:
    first_day: datetime.date
    winners: tuple[str, ...]
    """Their names."""
    points: int
    left_out: LeftOut


class SeasonTable(BaseModel):
    first_day: datetime.date
    last_day: datetime.date
    today: datetime.date
    rows: tuple[SeasonRow, ...]
    left_out: LeftOut
    earlier: tuple[SeasonWon, ...]
    """Those of the twelve seasons before it in which anyone scored, the latest first."""
