"""The players-by-rounds table, and the teams' table. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import Literal, NamedTuple, overload

from stonefall.features.tournaments import bracket
from stonefall.features.tournaments.differences import touched_players
from stonefall.features.tournaments.state import Attempt, Round, Tournament
from stonefall.race.scoring.points import points_for
from stonefall.race.scoring.ranking import places
from stonefall.race.scoring.teams import shares_of_duels

CellStatus = Literal["solved", "unfinished", "absent", "supplier", "bye", "pending", "held", "rejected"]


@dataclass(frozen=True, slots=True)
class RoundCell:
    status: CellStatus
    points: int = 0
    time_ms: int | None = None
    place: int | None = None
    room: str | None = None
    """Its replay is at /r/ROOM/1."""
    self_accepted: bool = False
    """It was held, and the player accepted it themselves, as the only host."""


@dataclass(frozen=True, slots=True)
class Standing:
    player: str
    name: str
    team: int | None
    place: int
    points: int
    time_ms: int
    """Breaks a tie: the total over the rounds that score, or in a contest the time of the last solve."""
    cells: tuple[RoundCell | None, ...]
    """One for each round. None if it has not ended, or the player was out by then."""
    previous_place: int | None = None
    """Before the latest round."""


@dataclass(frozen=True, slots=True)
class TeamStanding:
    team: int
    name: str
    place: int
    points: int
    """Rounded, as are those of each round."""
    by_round: tuple[int | None, ...]
    exact_points: str | None = None
    """As a fraction, such as 200/3, if `points` is not exact. Places go by it."""


def standings_of(tournament: Tournament) -> tuple[Standing, ...]:
    """Whoever got further through cuts and the bracket ranks higher. Then more points, then less time."""
    if tournament.heading.window:
        return tuple(ContestTable(tournament))
    entrants = sorted(tournament.entrants.items(), key=lambda entry: entry[1].number)
    counted = [player for player, entrant in entrants if not entrant.is_disqualified]
    players = [player for player in counted if _is_listed(tournament, player)]
    columns = [_column(tournament, each, counted) for each in tournament.rounds]
    last = max((index for index, column in enumerate(columns) if column), default=0)
    earlier = zip(tournament.rounds[:last], columns, strict=False)
    has_past = any(each.counts and column for each, column in earlier)
    before = _ranked_over(tournament, players, columns, last)[0] if has_past else {}
    place_of, points, time_ms = _ranked_over(tournament, players, columns, len(columns))
    cells = {player: tuple([column.get(player) for column in columns]) for player in players}
    return tuple(
        _row(tournament, p, place, points[p], time_ms[p], cells[p], before.get(p))
        for p, place in place_of.items()
    )


def _is_listed(tournament: Tournament, player: str) -> bool:
    own = tournament.entrants[player]
    return own.presence != "removed" or (own.results_stand and player in tournament.on_record)


def _scores(played: Round) -> bool:
    return not played.void and not played.knockout and played.weight > 0


def _column(tournament: Tournament, played: Round, players: Sequence[str]) -> dict[str, RoundCell]:
    run = played.run
    if run is None or not tournament.has_ended(played) or played.void:
        return {}
    listed = frozenset(players)
    times = {player: ms for player, ms in tournament.times_in(run).items() if player in listed}
    points, weight = points_for(times), played.weight if _scores(played) else 0
    place_of = places({player: ms for player, ms in times.items() if ms is not None})
    rooms = {
        tournament.current_id(player): heat.code
        for heat in run.heats
        for player in tournament.results[heat.code]
    }
    suppliers = tournament.suppliers_of(played)
    byes = {a for a, b in bracket.pairs_of(tournament, played) if b is None}

    def cell(player: str) -> RoundCell:
        if player not in times:
            return RoundCell("bye" if player in byes else "supplier" if player in suppliers else "absent")
        room = rooms[player]
        if (time_ms := times[player]) is None:
            return RoundCell(tournament.review_state(room, player) or "unfinished", room=room)
        place, is_own = place_of[player], _is_self_accepted(tournament, room, player)
        return RoundCell("solved", weight * points[player], time_ms, place, room, is_own)

    return {player: cell(player) for player in (tournament.field_of(run) if run.is_closed else players)}


def _ranked_over(
    tournament: Tournament, players: Sequence[str], columns: Sequence[Mapping[str, RoundCell]], rounds: int
) -> tuple[Mapping[str, int], Mapping[str, int], Mapping[str, int]]:
    """Places, points and times, as the table stood after the first so many rounds."""
    points, time_ms = defaultdict[str, int](int), defaultdict[str, int](int)
    for played, column in zip(tournament.rounds[:rounds], columns, strict=False):
        for player, cell in column.items() if _scores(played) else ():
            points[player] += cell.points
            time_ms[player] += played.time_limit_s * 1000 if cell.time_ms is None else cell.time_ms
    progress = _progress(tournament, players, columns[:rounds])
    merits = {player: (progress[player], -points[player], time_ms[player]) for player in players}
    return places(merits), points, time_ms


def _progress(
    tournament: Tournament, players: Sequence[str], columns: Sequence[Mapping[str, RoundCell]]
) -> dict[str, tuple[bool, int, int]]:
    """How far each got through cuts and the bracket, where the lowest is best.

    Whoever never raced comes last. Whoever stopped coming to their matches is behind all who raced the
    first of those, however far byes and other no-shows then carried them.
    """
    reached, raced, absent, missed_a_match = defaultdict[str, int](int), set[str](), set[str](), set[str]()
    earned: dict[str, int] = {}
    for index, (played, column) in enumerate(zip(tournament.rounds, columns, strict=False), 1):
        for player in tournament.field_of(played.run) if played.run and played.run.is_closed else ():
            reached[player] = 2 * index
            if played.knockout:
                earned.setdefault(player, 2 * index - 1)
        if played.knockout and not played.void:
            for player in bracket.winners_of(tournament, played) or ():
                reached[player] += 1
        for player, cell in column.items() if played.counts else ():
            if cell.room:
                raced.add(player)
                missed_a_match.discard(player)
                earned.pop(player, None)
            elif cell.status == "absent":
                absent.add(player)
                if played.knockout:
                    missed_a_match.add(player)
    return {
        player: (
            player not in raced and (player in absent or not reached[player]),
            -(earned if player in missed_a_match else reached)[player],
            -reached[player],
        )
        for player in players
    }


class _Score(NamedTuple):
    merit: tuple[int, int]
    """Minus the points, and the time of the last solve."""
    cells: tuple[RoundCell | None, ...]


class ContestTable(Sequence[Standing]):
    """A contest changes by one player at a time, and a page shows few rows, so a row is made on demand."""

    def __init__(self, tournament: Tournament, earlier: "ContestTable | None" = None) -> None:
        """`earlier` may be of any version. It only saves scoring again those who are as they were."""
        self._tournament, entrants = tournament, tournament.entrants
        self._scores: dict[str, _Score] = {}
        stale: Iterable[str] = entrants
        if earlier is not None and earlier._tournament.rounds == tournament.rounds:
            touched = touched_players(earlier._tournament, tournament)
            # A move can change whose a verdict or a chart was.
            if not any(entrants[player].earlier_ids for player in touched if player in entrants):
                self._scores, stale = dict(earlier._scores), touched
        for player in stale:
            self._scores.pop(player, None)
            if (own := entrants.get(player)) and own.attempt and _is_listed(tournament, player):
                self._scores[player] = _contest_score(tournament, player, own.attempt)
        in_order = sorted(self._scores, key=lambda player: entrants[player].number)
        self._places = places({player: self._scores[player].merit for player in in_order})
        self.players = list(self._places)
        self._row = cache(partial(_contest_row, tournament, self._places, self._scores))

    def __len__(self) -> int:
        return len(self.players)

    @overload
    def __getitem__(self, at: int) -> Standing: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Standing]: ...
    def __getitem__(self, at: int | slice) -> Standing | Sequence[Standing]:
        return self._row(self.players[at]) if isinstance(at, int) else tuple(map(self._row, self.players[at]))


def _contest_row(
    tournament: Tournament, place_of: Mapping[str, int], scores: Mapping[str, _Score], player: str
) -> Standing:
    (minus_points, last_ms), cells = scores[player]
    return _row(tournament, player, place_of[player], -minus_points, last_ms, cells)


def _contest_score(tournament: Tournament, player: str, attempt: Attempt) -> _Score:
    cells = tuple(
        RoundCell("supplier")
        if player in tournament.suppliers_of(each)
        else _contest_cell(tournament, each, player, attempt)
        for each in tournament.rounds
    )
    scoring = [cell for cell in cells if cell and cell.points]
    last_ms = max((cell.time_ms or 0 for cell in scoring), default=0)
    return _Score((-sum(cell.points for cell in scoring), last_ms), cells)


def _contest_cell(tournament: Tournament, played: Round, player: str, attempt: Attempt) -> RoundCell | None:
    if played.void or played.id not in attempt.times:
        return None
    time_ms, room = attempt.times[played.id], attempt.rooms[played.id]
    if time_ms is None:
        return RoundCell("unfinished", room=room)
    if state := tournament.review_state(room, player):
        return RoundCell(state, room=room)
    return RoundCell(
        "solved", played.weight, time_ms, None, room, _is_self_accepted(tournament, room, player)
    )


def _is_self_accepted(tournament: Tournament, room: str, player: str) -> bool:
    review = tournament.review_of(room, player)
    return bool(review and review.judge and tournament.current_id(review.judge) == player)


def _row(
    tournament: Tournament,
    player: str,
    place: int,
    points: int,
    time_ms: int,
    cells: tuple[RoundCell | None, ...],
    previous_place: int | None = None,
) -> Standing:
    entrant = tournament.entrants[player]
    team = tournament.team_number(entrant.team)
    return Standing(player, entrant.name, team, place, points, time_ms, cells, previous_place)


def team_standings(tournament: Tournament, standings: Sequence[Standing]) -> tuple[TeamStanding, ...]:
    """In each round a team gets the share of its duels that it won, of 100, times the weight."""
    by_round: list[Mapping[int, Fraction]] = []
    for index, played in enumerate(tournament.rounds):
        times: defaultdict[int, list[int | None]] = defaultdict(list)
        for row in standings if _scores(played) else ():
            if row.team and (cell := row.cells[index]) and cell.room:
                times[row.team].append(cell.time_ms)
        by_round.append({team: share * played.weight for team, share in shares_of_duels(times).items()})
    names = dict(enumerate(tournament.heading.teams, 1))
    totals = {team: sum((each.get(team, 0) for each in by_round), Fraction()) for team in names}
    return tuple(
        TeamStanding(
            team,
            names[team],
            place,
            round(totals[team]),
            tuple(round(each[team]) if team in each else None for each in by_round),
            str(totals[team]) if totals[team].denominator > 1 else None,
        )
        for team, place in places({team: -total for team, total in totals.items()}).items()
    )
