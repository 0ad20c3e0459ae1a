"""The JSON bodies of this feature's routes."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stonefall.features.players.bodies import Link
from stonefall.features.sets.chart_set import MOST_CHARTS
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState
from stonefall.web.bodies import OR_TEXT, Message, OwnChart

_Id = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,16}$")]
_Ids = Annotated[tuple[_Id, ...], Field(max_length=MOST_CHARTS)]


class SetTitle(Message):
    title: str


class NewSet(SetTitle):
    challenges: _Ids = ()


class SetAddition(Message):
    challenges: _Ids = ()
    """Your own, with no run of yours."""
    chart: Annotated[OwnChart, OR_TEXT] | None = None
    """Links or files. Each becomes a challenge of yours."""


class SetMember(Message):
    challenge: _Id


class SetMove(SetMember):
    place: Annotated[int, Field(ge=1, le=MOST_CHARTS)]


class SetEntry(BaseModel):
    id: str
    """The challenge's."""
    chart: Billing
    progress: Literal["new", "begun", "solved"]
    """Yours, at any of its revisions. A chart that you gave up stays `begun`."""
    time_ms: int | None
    """Of your solve, if it counts."""
    review_state: ReviewState | None
    """Why your timed solve does not count."""
    is_closed: bool
    """It is reserved for a contest or a daily, and only its maker can open it."""


class SetInfo(Link):
    id: str
    title: str
    yours: bool
    charts: tuple[SetEntry, ...]
    most_charts: int = MOST_CHARTS
    contest: str | None
    """For its maker: the code of its contest, until that is over."""
    may_pin: bool
    """You are signed in to the operators' console."""


class SetListing(BaseModel):
    id: str
    title: str
    made_at: int
    challenges: tuple[str, ...]


class SetList(BaseModel):
    sets: tuple[SetListing, ...]
    """The latest first."""
