"""A tournament as one immutable value. Its parts are stored, so their names are part of the data format."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState
from stonefall.setter.plausibility import Doubt

KIND = "tournament"
"""Of its managed rooms, and of the club that marks those of a tournament for one group."""
MOST_ROUNDS = 40

Boards = Literal["after", "live"]
Presence = Literal["in", "withdrawn", "removed"]
Act = Literal["removed", "disqualified", "readmitted", "moved", "changed-team"]
Pair = tuple[str, str | None]
"""The two sides of a match. None is a bye."""
Times = Mapping[str, int | None]
"""Of those who got a chart. None if they did not solve it."""


@dataclass(frozen=True, slots=True)
class Heat:
    code: str
    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Run:
    """How a round was drawn. It never changes, so nothing that comes later can undo a cut or a match."""

    field: tuple[str, ...]
    """Who was still in, best first. Some of them may have no seat."""
    is_closed: bool
    """A cut or a bracket has closed the field to latecomers."""
    pairs: tuple[Pair, ...] = ()
    heats: tuple[Heat, ...] = ()
    starts_at: int = 0


@dataclass(frozen=True, slots=True)
class Round:
    id: str
    """Names its stored chart, and so changes with that."""
    billing: Billing
    title: str | None = None
    time_limit_s: int = 600
    weight: int = 1
    cut: int | None = None
    knockout: bool = False
    collection_id: str | None = None
    suppliers: tuple[str, ...] = ()
    """Those who chose its chart or looked at it."""
    run: Run | None = None
    void: bool = False
    skipped: bool = False
    own_key: str | None = None
    forfeits: tuple[str, ...] = ()
    """Of a knockout round: who had withdrawn or been removed by the end of their heat."""

    @property
    def key(self) -> str:
        """Names it for as long as it lasts, through changes of its chart."""
        return self.own_key or self.id

    @property
    def pasted_by(self) -> str | None:
        return self.suppliers[0] if self.billing.source == "text" and self.suppliers else None

    @property
    def counts(self) -> bool:
        return not self.void and (self.knockout or self.weight > 0)

    @property
    def is_ahead(self) -> bool:
        return self.run is None and not self.skipped


@dataclass(frozen=True, slots=True)
class Window:
    opens_at: int
    closes_at: int
    """The last moment to start. A clock that is running then still runs its full length."""
    duration_s: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """One player's go at a contest. Its mappings are by the rounds' ids."""

    started_at: int
    ends_at: int
    rooms: Mapping[str, str] = field(default_factory=dict)
    times: Times = field(default_factory=dict)
    """On the player's own clock, of the charts that are done with."""


@dataclass(frozen=True, slots=True)
class Review:
    """What was last heard of a solve that has not simply passed its examination."""

    state: ReviewState | None
    """None once it is accepted."""
    doubt: Doubt | None = None
    judge: str | None = None
    """The host who gave the verdict."""

    @property
    def is_undecided(self) -> bool:
        return self.state in ("pending", "held")

    @property
    def is_operators(self) -> bool:
        return not self.is_undecided and self.judge is None


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    number: int
    """In the order of entering."""
    team: int | None = None
    """Its id."""
    presence: Presence = "in"
    earlier_ids: tuple[str, ...] = ()
    """From devices that they played on before."""
    attempt: Attempt | None = None
    results_stand: bool = False
    """Of someone who is removed. In format 2, every removal was a disqualification."""
    has_left: bool = False
    """Of someone who is removed: they had withdrawn too, and readmitting them gives them no seat."""
    is_name_hidden: bool = False
    is_deleted: bool = False
    """Their profile is, so the entry is nobody's any more."""
    merged_into: str | None = None
    """The profile that this entry's player has become, if the entry could not be joined with that one's."""

    @property
    def is_disqualified(self) -> bool:
        return self.presence == "removed" and not self.results_stand


@dataclass(frozen=True, slots=True)
class Ruling:
    """What a host did to an entry."""

    at: int
    host: str
    act: Act
    player: str


@dataclass(frozen=True, slots=True)
class Announcement:
    at: int
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    made_at: int
    host_key: str
    hosts: tuple[str, ...] = ()
    """The organiser, and then the co-hosts."""
    about: str | None = None
    public: bool = False
    boards: Boards = "after"
    teams: tuple[str, ...] = ()
    starts_at: int | None = None
    """When the next round starts by itself."""
    window: Window | None = None
    announcements: tuple[Announcement, ...] = ()
    revision: int = 1
    """Grows whenever the list of rounds changes."""
    open_to_bots: bool = False
    """Solves in the rooms that are made from now on are not examined."""
    team_ids: tuple[int, ...] = ()
    """Of `teams`. Format 2 has none, and there a team's id is its place, from 1."""
    last_team_id: int = 0
    """So that a new team never gets the id of one that was taken out."""
    rulings: tuple[Ruling, ...] = ()
    typed_by: Mapping[str, str] = field(default_factory=dict)
    """The co-host who typed each title, description or team's name. The others are the organiser's."""
    is_abandoned: bool = False
    """Its last host deleted their profile after the start."""
    group: str | None = None
    """Only its members can see the tournament or take part. It never changes."""


class Reviewed(NamedTuple):
    index_of_round: int
    room: str
    player: str
    """The id with which they raced."""
    time_ms: int
    review: Review


@dataclass(frozen=True)
class Tournament:
    code: str
    heading: Heading
    rounds: tuple[Round, ...] = ()
    entrants: Mapping[str, Entrant] = field(default_factory=dict)
    results: Mapping[str, Times] = field(default_factory=dict)
    """By a heat's code."""
    version: int = 0
    reviews: Mapping[str, Mapping[str, Review]] = field(default_factory=dict)
    """By a room's code, and the id with which the player raced there."""

    @cached_property
    def _moved(self) -> Mapping[str, str]:
        entrants = self.entrants.items()
        return {old: player for player, each in entrants if each.earlier_ids for old in each.earlier_ids}

    def current_id(self, player: str) -> str:
        return self._moved.get(player, player)

    def entries_of(self, player: str) -> list[str]:
        """Their own, and any that a merge of profiles left apart from it."""
        return [key for key, each in self.entrants.items() if player in (key, each.merged_into)]

    @cached_property
    def teams(self) -> Mapping[int, str]:
        """Their names by their ids, in the hosts' order."""
        names = self.heading.teams
        return dict(zip(self.heading.team_ids or range(1, len(names) + 1), names, strict=True))

    def team_number(self, team: int | None) -> int | None:
        """Its place in the list, by which pages and programs find its name."""
        return team and list(self.teams).index(team) + 1

    @cached_property
    def on_record(self) -> frozenset[str]:
        """Who has a part in the result: got a chart that counts, or a place in a closed field."""
        players = {p for p, entrant in self.entrants.items() if entrant.attempt and entrant.attempt.rooms}
        for each in self.rounds:
            if each.run and each.counts:
                players.update(self.field_of(each.run) if each.run.is_closed else self.times_in(each.run))
        return frozenset(players)

    def seats_in(self, played: Round | None) -> Mapping[str, str]:
        """Each racer's heat."""
        heats = played.run.heats if played and played.run else ()
        drawn = {player: heat.code for heat in heats for player in heat.players}
        # Someone who was drawn under two ids has the seat of the present one.
        return {(now := self.current_id(player)): drawn.get(now, code) for player, code in drawn.items()}

    def field_of(self, run: Run) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.current_id, run.field)))

    def suppliers_of(self, played: Round) -> frozenset[str]:
        return frozenset(map(self.current_id, played.suppliers))

    def times_in(self, run: Run) -> Times:
        """A solve that does not count has no time. Whoever raced it under two ids has the worse."""
        times: dict[str, int | None] = {}
        for heat in run.heats:
            for racer, raced_ms in self.results.get(heat.code, {}).items():
                player, ms = self.current_id(racer), None if self.review_state(heat.code, racer) else raced_ms
                other = times.get(player, ms)
                times[player] = None if ms is None or other is None else max(ms, other)
        return times

    def review_of(self, room: str, player: str) -> Review | None:
        return self._reviews.get((room, self.current_id(player)))

    def review_state(self, room: str, player: str) -> ReviewState | None:
        review = self.review_of(room, player)
        return review.state if review else None

    @cached_property
    def _reviews(self) -> Mapping[tuple[str, str], Review]:
        found = [
            ((room, self.current_id(p)), r) for room, each in self.reviews.items() for p, r in each.items()
        ]
        # Of two ids' reviews in one room, the one that stands against the solve wins.
        return dict(sorted(found, key=lambda entry: entry[1].state is not None))

    @cached_property
    def reviewed(self) -> tuple["Reviewed", ...]:
        """The solves with a review, but for those of void rounds and those made after a clock ran out."""
        found = []
        for index, played in enumerate(self.rounds):
            for room, racer, time_ms in self._solves_in(played) if self.reviews and not played.void else ():
                for player, review in self.reviews.get(room, {}).items():
                    if self.current_id(player) == self.current_id(racer):
                        found.append(Reviewed(index, room, player, time_ms, review))
        return tuple(found)

    @cached_property
    def undecided(self) -> tuple["Reviewed", ...]:
        """Those that wait for a verdict on which places depend. With no host left, a hold is for good."""
        waiting = ("pending",) if self.heading.is_abandoned else ("pending", "held")
        return tuple(
            each
            for each in self.reviewed
            if each.review.state in waiting and self.rounds[each.index_of_round].counts
        )

    @property
    def draw_waits(self) -> bool:
        """Whether the next round's field or pairs depend on a solve that has no verdict."""
        if self.latest is None or self.upcoming is None or not self.undecided:
            return False
        return self.rounds[self.latest].cut is not None or self.rounds[self.upcoming].knockout

    def _solves_in(self, played: Round) -> Iterator[tuple[str, str, int]]:
        """At least those with a review."""
        for heat in played.run.heats if played.run else ():
            times = self.results.get(heat.code, {}) if heat.code in self.reviews else {}
            yield from ((heat.code, player, ms) for player, ms in times.items() if ms is not None)
        racers = {player for _, player in self._reviews if player in self.entrants}
        for player in sorted(racers, key=lambda each: self.entrants[each].number):
            attempt = self.entrants[player].attempt
            if attempt and (time_ms := attempt.times.get(played.id)) is not None:
                yield attempt.rooms[played.id], player, time_ms

    def has_ended(self, played: Round) -> bool:
        run = played.run
        return run is not None and (played.void or all(heat.code in self.results for heat in run.heats))

    @property
    def latest(self) -> int | None:
        """The index of the last round that was started."""
        return max((index for index, each in enumerate(self.rounds) if each.run), default=None)

    @property
    def upcoming(self) -> int | None:
        return next((index for index, each in enumerate(self.rounds) if each.is_ahead), None)

    @property
    def running(self) -> Round | None:
        last = None if self.latest is None else self.rounds[self.latest]
        return last if last and not self.has_ended(last) else None

    @property
    def has_begun(self) -> bool:
        return self.latest is not None or any(entrant.attempt for entrant in self.entrants.values())

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Refusal("not-found", f"There is no round {number}; the last is {len(self.rounds)}.")
        return self.rounds[number - 1]

    def with_heading(self, **changes: Any) -> "Tournament":
        return replace(self, heading=replace(self.heading, **changes))

    def with_round(self, index: int, **changes: Any) -> "Tournament":
        changed = replace(self.rounds[index], **changes)
        return replace(self, rounds=(*self.rounds[:index], changed, *self.rounds[index + 1 :]))

    def with_rounds(self, rounds: tuple[Round, ...]) -> "Tournament":
        return replace(self, rounds=rounds).with_heading(revision=self.heading.revision + 1)

    def with_reviews(self, room: str, reviews: Mapping[str, Review]) -> "Tournament":
        others = {code: each for code, each in self.reviews.items() if code != room}
        return replace(self, reviews=others | ({room: reviews} if reviews else {}))

    def with_entrant(self, player: str, **changes: Any) -> "Tournament":
        return replace(self, entrants={**self.entrants, player: replace(self.entrants[player], **changes)})


Phase = Literal["coming", "racing", "between", "finished"]


def phase_of(tournament: Tournament, now: int) -> Phase:
    if window := tournament.heading.window:
        if now < window.closes_at:
            return "coming" if now < window.opens_at else "racing"
        attempts = (entrant.attempt for entrant in tournament.entrants.values())
        return "racing" if any(attempt and now < attempt.ends_at for attempt in attempts) else "finished"
    if tournament.running:
        return "racing"
    if tournament.upcoming is None:
        return "finished"
    return "coming" if tournament.latest is None else "between"
