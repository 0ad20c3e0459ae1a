"""The JSON bodies of this feature's routes."""

import datetime

from pydantic import BaseModel, RootModel

from stonefall.features.ranking.leaderboard import Leaderboard
from stonefall.race.state.origin import WhyPractice
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState


class CalendarDay(BaseModel):
    date: datetime.date
    solved: bool
    time_ms: int | None
    review_state: ReviewState | None = None


class DailySummary(BaseModel):
    track: str
    date: datetime.date
    today: datetime.date
    now: int
    next_at: int
    billing: Billing
    name: str | None
    attempt: str | None
    resumes: bool
    """That attempt has not ended, so starting would go back to it."""
    practice: bool
    """Of the attempt under way, or else of the one that starting would begin."""
    why_practice: WhyPractice | None
    solved: bool
    review_state: ReviewState | None = None
    """Why your timed solve is not in the leaderboard."""
    unfinished: datetime.date | None = None
    """An earlier day whose timed attempt is still under way, and still counts for it."""
    streak: int
    calendar: tuple[CalendarDay, ...]
    earlier: datetime.date | None
    later: datetime.date | None


class DailyStandings(RootModel[Leaderboard]):
    pass
