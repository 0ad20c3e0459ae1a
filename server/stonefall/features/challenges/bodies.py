"""The JSON bodies of this feature's routes. Those named for links and ghosts are of `narrow_routes.py`."""

from typing import Annotated

from pydantic import BaseModel, Field

from stonefall.features.challenges.attempt_store import Attempt
from stonefall.features.challenges.comment_store import MOST_STARS, Comment
from stonefall.features.challenges.ghost import Footprint
from stonefall.features.challenges.revisions import Correction
from stonefall.features.players.bodies import Link
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.leaderboard import Leaderboard
from stonefall.features.ranking.standings import Row
from stonefall.puzzle.drawing import Drawing
from stonefall.race.state.origin import Solo, WhyPractice
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState
from stonefall.web.bodies import OR_TEXT, Credits, Message, OwnChart


class NewChallenge(Message):
    chart: Annotated[OwnChart, OR_TEXT]


class ChallengeCredits(Credits):
    """Whichever is left out or blank is taken away."""


class NewRevision(Message):
    text: str
    """The corrected chart, as a link or a chart file. A title or an author in it replaces the challenge's."""
    note: str = ""
    """Anyone who has the link reads it, before they start."""
    revision: int | None = None
    """The one that was corrected. If given, the request is refused once there is a later one."""


class NewComment(Message):
    stars: Annotated[int, Field(ge=1, le=MOST_STARS)] | None = None
    text: str = ""


class CommentToDelete(Message):
    player: Annotated[str, Field(pattern="^[a-z2-7]{16}$")] | None = None
    """Whose, if it is not your own."""


class ChallengeMade(Link):
    id: str


class ChallengeListing(BaseModel):
    id: str
    chart: Billing
    made_at: int
    """0 if it is not known."""
    time_ms: int | None
    """Of the maker's run, if the challenge holds one."""
    solvers: int
    """Besides its maker, in all of its revisions."""
    attempts: int = 0
    """At a published chart, finished or not."""
    comments: int = 0
    """How many have rated a published chart, commented on it, or both."""


class ChallengeList(BaseModel):
    challenges: tuple[ChallengeListing, ...]
    """The latest first."""


class Runner(BaseModel):
    player: str
    name: str
    time_ms: int


class Rival(Runner):
    trail: tuple[Footprint, ...] | None
    """Only a few have one, and none until you have begun."""


class Rivals(BaseModel):
    rivals: tuple[Rival, ...]
    """The fastest first. You are among them once you have a time."""
    solvers: int


class Challenger(BaseModel):
    player: str
    name: str
    time_ms: int | None
    why_practice: WhyPractice | None


class GateInfo(BaseModel):
    kind: str
    key: str
    until: int
    is_open: bool


class ChallengeTable(BaseModel):
    solvers: int
    top: tuple[Row, ...]
    you: Row | None
    left_out: LeftOut


class ChallengeTerms(ChallengeMade):
    chart: Billing
    yours: bool
    """You made it."""
    attempt: Solo
    """What starting would be for you."""
    resumes: bool
    """You have begun that attempt, and it has not ended."""
    solved: bool
    review_state: ReviewState | None = None
    """Why your timed solve is not in the table."""
    stake: str | None
    """The kind of another timed attempt of yours, which starting would turn into practice."""
    maker_sees: bool
    """The chart's maker sees that attempt, with its replay, whether or not you finish."""


class ListedRevision(BaseModel):
    number: int
    at: int
    chart: Billing
    table: int
    """The first revision that had this chart, whose table it shares."""
    note: str
    correction: Correction | None
    """From the revision before it."""


class Publication(BaseModel):
    id: str
    """The challenge's own, unless it passes on a run or the chart of another."""
    revisions: tuple[ListedRevision, ...]
    """The oldest first."""
    revision: int
    """The one that `table` and `replays` are of."""
    attempt_revision: int
    """The one that `attempt` is at. It is an earlier one while you have a timed game there."""
    yours: bool
    comments_open: bool
    """You made it, or have solved any revision."""


class ChallengeInfo(ChallengeTerms):
    sender: Runner | None
    """Its maker, if it holds their run."""
    gate: GateInfo | None
    replays: bool
    """You may open the replays of the table's runs."""
    table: ChallengeTable
    unranked: tuple[Challenger, ...]
    """Those who raced it as practice, or gave up. Its maker gets them all, and anyone else only their own."""
    published: Publication | None
    """The published chart at which its attempts count."""
    is_closed: bool = False
    """It is reserved for a contest or a daily, so only its maker gets this answer."""


class ListedAttempt(BaseModel):
    code: str
    name: str
    attempt: Attempt


class DrawnChart(BaseModel):
    drawing: Drawing


class AttemptList(BaseModel):
    count: int
    attempts: tuple[ListedAttempt, ...]
    """A page of them, the latest first."""
    withheld: str | None
    """Why their replays and the heat map are closed for now."""


class ListedComment(BaseModel):
    player: str
    name: str
    is_yours: bool
    comment: Comment


class CommentList(BaseModel):
    count: int
    comments: tuple[ListedComment, ...]
    """A page of them, the latest first."""
    stars: tuple[int, ...]
    """How many gave one star, two, and so on."""
    yours: Comment | None


class LinkList(BaseModel):
    links: tuple[ChallengeListing, ...]


class LinkInfo(ChallengeTerms):
    table: Leaderboard


class SentGhost(BaseModel):
    id: str
    chart: Billing
    title: str | None
    time_ms: int
    challengers: tuple[Challenger, ...]
    """Who has raced it, the fastest first."""
    left_out: LeftOut


class SentGhosts(BaseModel):
    ghosts: tuple[SentGhost, ...]


class GhostInfo(BaseModel):
    name: str
    chart: Billing
    daily: str | None
    time_ms: int
    trail: tuple[Footprint, ...]
    attempt: Solo
    resumes: bool
    sent: SentGhost | None
    """Only for the ghost's own player."""
    yours: Challenger | None = None
    """How you did, if you have raced it."""
