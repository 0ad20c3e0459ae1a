"""The JSON bodies of this feature's routes. A round's `number` is its place in `rounds`, from 1."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stonefall.features.tournaments.standings import Standing, TeamStanding
from stonefall.features.tournaments.state import MOST_ROUNDS, Act, Boards, Phase, Presence, Window
from stonefall.puzzle.drawing import Drawing
from stonefall.race.state.options import MOST_TEAMS
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Reason, ReviewState, Status
from stonefall.web.bodies import ChartChoice, Message

_Id = Annotated[str, Field(max_length=80)]
_Time = Annotated[int, Field(ge=0, lt=2**45)]
_Seconds = Annotated[int, Field(ge=1, le=24 * 3600)]
_Number = Annotated[int, Field(ge=1, le=1000)]
_TeamId = Annotated[int, Field(ge=1, lt=2**45)]
WhyOut = Literal["cut", "beaten", "late"]
ReplayTerms = Literal["open", "after-preview", "after-round", "after-own-go"]
"""When a host may see it: now; once they have previewed the chart, and so given up scoring on it;
when every heat has ended; or when they are done with the chart, which they have open."""


class RoundPlan(Message):
    """With an `id`, whatever is left out stays as that round has it."""

    id: _Id | None = None
    key: _Id | None = None
    """For a new round, so that a client can tell later whether it was added."""
    chart: str | ChartChoice | None = None
    """A text with several links or files makes a round of each."""
    title: str | None = None
    time_limit_s: _Seconds = 600
    weight: Annotated[int, Field(ge=0, le=1000)] = 1
    """Multiplies the points; 0 is a warm-up. In a contest it is the chart's points."""
    cut: Annotated[int, Field(ge=2, le=1000)] | None = None
    """So many go on after this round."""
    knockout: bool = False


class WindowPlan(Message):
    opens_at: _Time | None = None
    """By default, now."""
    closes_at: _Time
    duration_s: _Seconds


class _Settings(Message):
    about: str | None = None
    public: bool = False
    boards: Boards = "after"
    teams: Annotated[tuple[str, ...], Field(max_length=MOST_TEAMS)] = ()
    """Their names. A team's number is its place here, from 1."""
    starts_at: _Time | None = None
    """When the next round starts by itself."""
    window: WindowPlan | None = None
    """Makes it a contest."""
    open_to_bots: bool = False
    """Its solves are not examined."""


class NewTournament(_Settings):
    title: str
    rounds: Annotated[tuple[RoundPlan, ...], Field(min_length=1, max_length=MOST_ROUNDS)]
    group: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")] | None = None
    """The id of one of your groups. Only its members can then see the tournament or take part."""


class ProgrammeChanges(_Settings):
    """Whatever is left out stays."""

    title: str | None = None
    rounds: Annotated[tuple[RoundPlan, ...], Field(max_length=3 * MOST_ROUNDS)] | None = None
    team_ids: Annotated[tuple[_TeamId | None, ...], Field(max_length=MOST_TEAMS)] | None = None
    """For each of `teams`, its id, or null for a new one. Without it, teams are known by their names."""
    revision: int | None = None
    """Of the programme that was edited. With it, someone else's change to the rounds is never overwritten."""


class Entry(Message):
    name: str | None = None
    team: Annotated[int, Field(ge=1, le=MOST_TEAMS)] | None = None
    team_id: _TeamId | None = None
    """In place of `team`. It means the same team even if a host has just changed the list."""


class WhichRound(Message):
    round: _Number


class ChartToSee(WhichRound):
    id: _Id | None = None
    """With it, a round that has since taken that number is not shown."""


class Voiding(WhichRound):
    again: bool = False
    keep_cut: bool = True
    """If the round has a cut, whether that is still made."""


class WhichPlayer(Message):
    player: _Id


class Removal(WhichPlayer):
    hide_name: bool = False
    """They are shown as Anonymous until they are readmitted."""


class TeamChange(WhichPlayer):
    team_id: _TeamId


class EntryMove(WhichPlayer):
    to: _Id


class WhichSolve(WhichPlayer):
    """As the programme's `reviews` name it."""

    room: _Id


class HostsVerdict(WhichSolve):
    verdict: Literal["accepted", "rejected"]


class Notice(Message):
    text: str


class HostKey(Message):
    key: _Id


class TournamentMade(BaseModel):
    code: str
    url: str
    host_url: str
    """Secret. Whoever opens it becomes a co-host."""


@dataclass(frozen=True, slots=True)
class TournamentRound:
    number: int
    name: str
    chart: Billing
    time_limit_s: int
    weight: int
    cut: int | None
    knockout: bool
    state: Literal["ahead", "racing", "ended", "void", "skipped"]
    starts_at: int | None
    rooms: tuple[str, ...]
    """One for each heat."""


@dataclass(frozen=True, slots=True)
class TournamentEntrant:
    player: str
    name: str
    team: int | None
    presence: Presence
    is_out: bool
    """Was cut, lost a match, or came after the field had closed."""
    is_disqualified: bool = False
    """Is removed, and their results do not count."""
    is_deleted: bool = False
    """Has deleted their profile. The entry cannot be moved."""


@dataclass(frozen=True, slots=True)
class Disqualification:
    player: str
    name: str
    by: Literal["host", "operator"]
    changed_result: bool
    """They had a place in the table, which is now worked out without them."""


@dataclass(frozen=True, slots=True)
class BracketMatch:
    first: str
    second: str | None
    """Null is a bye."""
    winner: str | None
    by_disqualification: bool = False
    """The other side would have won."""


@dataclass(frozen=True, slots=True)
class BracketRound:
    round: int
    matches: tuple[BracketMatch, ...]


@dataclass(frozen=True, slots=True)
class Announced:
    at: int
    text: str


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    code: str
    title: str
    phase: Phase
    players: int
    starts_at: int | None
    window: Window | None
    open_to_bots: bool
    undecided: int
    """Solves that are pending or held, and could change the standings. Until accepted they score nothing."""
    is_abandoned: bool
    """Its last host has deleted their profile."""
    group: str | None
    """If it is only for the members of that group."""


@dataclass(frozen=True, slots=True)
class TournamentPage(TournamentSummary):
    version: int
    about: str | None
    boards: Boards
    teams: tuple[str, ...]
    rounds: tuple[TournamentRound, ...]
    entrants: tuple[TournamentEntrant, ...]
    """In the order of entering."""
    standings: tuple[Standing, ...]
    team_standings: tuple[TeamStanding, ...]
    bracket: tuple[BracketRound, ...]
    """Those that have been played, and the next once its pairs are known."""
    announcements: tuple[Announced, ...]
    is_closed: bool
    """A contest that is not over, and that you do not host. Its standings then have no cells."""
    team_ids: tuple[int, ...]
    """Of `teams`. A team keeps its id when the list changes."""
    disqualified: tuple[Disqualification, ...]
    ranked: int
    """How many rows the whole of `standings` has. With `?top`, it and `entrants` can have fewer."""
    present: int
    """How many entrants are in."""
    unranked: int
    """How many of those have no row."""


@dataclass(frozen=True, slots=True)
class LiveRacer:
    player: str
    name: str
    place: int
    """By time, and for those still solving by progress."""
    status: Status
    time_ms: int | None
    decided: int
    progress: float
    online: bool
    room: str
    reason: Reason | None = None
    review_state: ReviewState | None = None
    """Known once their heat has ended. Such a solve has no time."""


@dataclass(frozen=True, slots=True)
class LiveRanking:
    """The running round over all heats. Counts only."""

    cells: int
    racers: int
    finished: int
    starts_at: int
    deadline: int
    ranking: tuple[LiveRacer, ...]
    round: int


@dataclass(frozen=True, slots=True)
class ContestChart:
    round: int
    state: Literal[
        "unopened", "open", "solved", "unfinished", "supplier", "void", "pending", "held", "rejected"
    ]
    room: str | None
    time_ms: int | None


@dataclass(frozen=True, slots=True)
class OwnAttempt:
    started_at: int
    ends_at: int
    charts: tuple[ContestChart, ...]


@dataclass(frozen=True, slots=True)
class OwnDoubt:
    round: int
    name: str
    """The round's."""
    state: ReviewState


@dataclass(frozen=True, slots=True)
class OwnEntry:
    entrant: TournamentEntrant
    room: str | None
    """Your heat, while its round runs."""
    sits_out: Literal["late", "out", "bye", "supplier", "withdrawn", "removed", "banned"] | None
    """Why you have no seat in the running round."""
    opponent: str | None
    """A name, in the running or the next knockout round."""
    attempt: OwnAttempt | None
    why_out: WhyOut | None = None
    supplies_next: bool = False
    """You chose or looked at the next round's chart, and so sit it out."""
    team: TeamStanding | None = None
    opponent_id: str | None = None
    reviews: tuple[OwnDoubt, ...] = ()
    """Your solves that do not count, or not yet."""
    may_change_team: bool = False


@dataclass(frozen=True, slots=True)
class TournamentStatus(TournamentSummary):
    """Subscribe to its topics, or ask every `poll_ms`. The page's data changes with `version` or `phase`."""

    now: int
    version: int
    poll_ms: int
    url: str
    is_host: bool
    you: OwnEntry | None
    round: TournamentRound | None
    """The latest that was started."""
    next_round: TournamentRound | None
    announcement: Announced | None
    live: LiveRanking | None
    """Its ranking has the first three and your neighbours, or with `?everyone` all."""
    standings: tuple[Standing, ...]
    """The first three and your neighbours, with no cells."""
    is_field_closed: bool = False
    """After a cut or a knockout round, whoever enters can only watch."""
    draw_waits: bool = False
    """The next round cannot start until every `undecided` solve has a verdict."""
    why_barred: str | None = None
    """If an operator keeps you from taking part, a sentence that says so."""
    disqualified_ids: tuple[str, ...] = ()
    """Whose results in the tournament's rooms do not count, with the ids that they had before a move."""


@dataclass(frozen=True, slots=True)
class OwnTournament(TournamentSummary):
    is_host: bool


class TournamentLists(BaseModel):
    public: tuple[TournamentSummary, ...]
    yours: tuple[OwnTournament, ...]
    """Only with `?yours`."""


class GroupTournaments(BaseModel):
    tournaments: tuple[OwnTournament, ...]
    """The latest that were made for the group. Those that are over come last."""


@dataclass(frozen=True, slots=True)
class PlannedRound(TournamentRound):
    id: str
    """Changes with its chart."""
    key: str
    """Never changes."""
    title: str | None
    is_fixed: bool
    supplied_by_you: bool
    collection_id: str | None
    """Only if you supplied it."""


@dataclass(frozen=True, slots=True)
class TournamentHost:
    player: str
    name: str


@dataclass(frozen=True, slots=True)
class ReviewedSolve:
    round: int
    room: str
    player: str
    name: str
    time_ms: int
    state: Literal["pending", "held", "accepted", "rejected"]
    reason: str
    verdicts: tuple[Literal["accepted", "rejected"], ...]
    """Those that you may give it now."""
    why_not: str | None
    """Why you may not give another."""
    replay: ReplayTerms


@dataclass(frozen=True, slots=True)
class LoggedRuling:
    at: int
    host: TournamentHost
    act: Act
    player: str
    name: str


class Programme(BaseModel):
    """For hosts. It holds no chart either, since a host may race those that others supplied."""

    revision: int
    title: str
    about: str | None
    public: bool
    group: str | None
    boards: Boards
    teams: tuple[str, ...]
    starts_at: int | None
    window: Window | None
    has_begun: bool
    rounds: tuple[PlannedRound, ...]
    hosts: tuple[TournamentHost, ...]
    """The organiser first."""
    is_organiser: bool
    host_url: str
    open_to_bots: bool
    reviews: tuple[ReviewedSolve, ...]
    """Those without a verdict first."""
    team_ids: tuple[int, ...]
    log: tuple[LoggedRuling, ...]
    """What hosts have done to entries, the latest first."""


class ChartPreview(BaseModel):
    drawing: Drawing


class TournamentTemplate(BaseModel):
    id: str
    summary: str
    tournament: NewTournament
    """Ready to be posted."""


class TournamentTemplates(BaseModel):
    templates: tuple[TournamentTemplate, ...]
