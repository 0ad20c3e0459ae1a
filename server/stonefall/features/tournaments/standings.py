"""The players-by-rounds table, and the teams' table. Pure."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from stonefall.features.tournaments import bracket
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
    entrants = sorted(tournament.entrants.items(), key=lambda entry: entry[1].number)
    counted = [player for player, entrant in entrants if not entrant.is_disqualified]
    players = [
        p for p in counted if tournament.entrants[p].presence != "removed" or p in tournament.on_record
    ]
    if tournament.heading.window:
        return _contest_standings(tournament, players)
    columns = [_column(tournament, each, counted) for each in tournament.rounds]
    rows = _ranked_over(tournament, players, columns, len(columns))
    last = max((index for index, column in enumerate(columns) if column), default=0)
    if not any(
        each.counts and column for each, column in zip(tournament.rounds[:last], columns, strict=False)
    ):
        return rows
    before = {row.player: row.place for row in _ranked_over(tournament, players, columns, last)}
    return tuple(replace(row, previous_place=before[row.player]) for row in rows)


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
) -> tuple[Standing, ...]:
    """As the table stood after the first so many rounds."""
    points, time_ms = Counter[str](), Counter[str]()
    for played, column in zip(tournament.rounds[:rounds], columns, strict=False):
        for player, cell in column.items() if _scores(played) else ():
            points[player] += cell.points
            time_ms[player] += played.time_limit_s * 1000 if cell.time_ms is None else cell.time_ms
    progress = _progress(tournament, players, columns[:rounds])
    merits = {player: (progress[player], -points[player], time_ms[player]) for player in players}
    return tuple(
        _row(tournament, p, place, points[p], time_ms[p], tuple(column.get(p) for column in columns))
        for p, place in places(merits).items()
    )


def _progress(
    tournament: Tournament, players: Sequence[str], columns: Sequence[Mapping[str, RoundCell]]
) -> dict[str, tuple[bool, int, int]]:
    """How far each got through cuts and the bracket, where the lowest is best.

    Whoever never raced comes last. Whoever stopped coming to their matches is behind all who raced the
    first of those, however far byes and other no-shows then carried them.
    """
    reached, raced, absent, missed_a_match = Counter[str](), set[str](), set[str](), set[str]()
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


def _contest_standings(tournament: Tournament, players: Sequence[str]) -> tuple[Standing, ...]:
    suppliers = [tournament.suppliers_of(each) for each in tournament.rounds]
    rows = {}
    for player in players:
        if attempt := tournament.entrants[player].attempt:
            cells = tuple(
                RoundCell("supplier")
                if player in supplied
                else _contest_cell(tournament, each, player, attempt)
                for each, supplied in zip(tournament.rounds, suppliers, strict=True)
            )
            scoring = [cell for cell in cells if cell and cell.points]
            last_ms = max((cell.time_ms or 0 for cell in scoring), default=0)
            rows[player] = sum(cell.points for cell in scoring), last_ms, cells
    merits = {player: (-points, last_ms) for player, (points, last_ms, _) in rows.items()}
    return tuple(_row(tournament, player, place, *rows[player]) for player, place in places(merits).items())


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
) -> Standing:
    entrant = tournament.entrants[player]
    return Standing(player, entrant.name, tournament.team_number(entrant.team), place, points, time_ms, cells)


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
