"""What visitors are told of a tournament. None of it depends on a chart. Pure."""

import gzip
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, TypeVar

import msgspec

from stonefall.features.tournaments import bodies, bracket, teams
from stonefall.features.tournaments.draw import still_in
from stonefall.features.tournaments.entrants import as_sanctioned
from stonefall.features.tournaments.programme import round_names
from stonefall.features.tournaments.standings import Standing, TeamStanding, standings_of, team_standings
from stonefall.features.tournaments.state import Attempt, Pair, Phase, Round, Tournament, phase_of

_LEADERS = 3
_NEIGHBOURS = 2
_Row = TypeVar("_Row")


class Views:
    """Of one version of a tournament. Each part is worked out once, however many ask."""

    def __init__(
        self, tournament: Tournament, banned: Set[str] = frozenset(), disqualified: Set[str] = frozenset()
    ) -> None:
        """`banned` and `disqualified` are so by an operator's word."""
        self.tournament = as_sanctioned(tournament, banned, disqualified)
        self.sanctions = banned, disqualified
        self._pages: dict[tuple[Phase, bool], bytes] = {}

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        return standings_of(self.tournament)

    @cached_property
    def rounds(self) -> tuple[bodies.TournamentRound, ...]:
        named = zip(self.tournament.rounds, round_names(self.tournament), strict=True)
        return tuple(
            bodies.TournamentRound(
                number,
                name,
                # An own chart's title could be looked up.
                each.billing if each.run else replace(each.billing, title=None),
                each.time_limit_s,
                each.weight,
                each.cut,
                each.knockout,
                self._state_of(each),
                each.run.starts_at if each.run else None,
                tuple(heat.code for heat in each.run.heats) if each.run else (),
            )
            for number, (each, name) in enumerate(named, 1)
        )

    @property
    def is_field_closed(self) -> bool:
        return self._field[1]

    @cached_property
    def entrants(self) -> dict[str, bodies.TournamentEntrant]:
        field, is_closed = self._field
        going_on = frozenset(field)
        return {
            player: bodies.TournamentEntrant(
                player,
                each.name,
                self.tournament.team_number(each.team),
                each.presence,
                is_closed and player not in going_on,
                each.is_disqualified,
                each.is_deleted,
            )
            for player, each in self.tournament.entrants.items()
        }

    @cached_property
    def bracket(self) -> tuple[bodies.BracketRound, ...]:
        tournament, rounds, winners = self.tournament, [], None
        for number, each in enumerate(tournament.rounds, 1):
            if each.knockout and each.run and not each.void:
                winners = bracket.winners_of(tournament, each)
                rounds.append(bodies.BracketRound(number, self._matches_of(each, winners)))
        if winners and tournament.upcoming is not None:
            matches = (bodies.BracketMatch(a, b, None) for a, b in bracket.next_pairs(winners))
            rounds.append(bodies.BracketRound(tournament.upcoming + 1, tuple(matches)))
        return tuple(rounds)

    def _matches_of(self, played: Round, winners: Sequence[str] | None) -> tuple[bodies.BracketMatch, ...]:
        pairs = bracket.pairs_of(self.tournament, played)
        if winners is None:
            return tuple(bodies.BracketMatch(a, b, None if b else a) for a, b in pairs)
        merit = bracket.merit_in(self.tournament, played)

        def match(pair: Pair, winner: str) -> bodies.BracketMatch:
            better = min(filter(None, pair), key=merit)
            return bodies.BracketMatch(
                *pair, winner, better != winner and self.entrants[better].is_disqualified
            )

        return tuple(map(match, pairs, winners))

    @cached_property
    def disqualified(self) -> tuple[bodies.Disqualification, ...]:
        return tuple(
            bodies.Disqualification(
                player,
                each.name,
                "operator" if player in self.sanctions[1] else "host",
                player in self.tournament.on_record,
            )
            for player, each in self.entrants.items()
            if each.is_disqualified
        )

    @cached_property
    def disqualified_ids(self) -> tuple[str, ...]:
        entrants = self.tournament.entrants
        return tuple(
            player
            for each in self.disqualified
            for player in (each.player, *entrants[each.player].earlier_ids)
        )

    def summary(self, now: int) -> dict[str, Any]:
        """The fields of `TournamentSummary`."""
        tournament, heading = self.tournament, self.tournament.heading
        return {
            "code": tournament.code,
            "title": heading.title,
            "phase": phase_of(tournament, now),
            "players": self._count_players,
            "starts_at": heading.starts_at,
            "window": heading.window,
            "open_to_bots": heading.open_to_bots,
            "undecided": len(tournament.undecided),
            "is_abandoned": heading.is_abandoned,
        }

    def page(self, now: int, is_closed: bool) -> bodies.TournamentPage:
        tournament, heading = self.tournament, self.tournament.heading
        return bodies.TournamentPage(
            **self.summary(now),
            version=tournament.version,
            about=heading.about,
            boards=heading.boards,
            teams=heading.teams,
            rounds=self.rounds,
            entrants=tuple(self.entrants.values()),
            standings=self._without_cells if is_closed else self.standings,
            team_standings=self._team_standings,
            bracket=self.bracket,
            announcements=tuple(bodies.Announced(each.at, each.text) for each in heading.announcements),
            is_closed=is_closed,
            team_ids=tuple(tournament.teams),
            disqualified=self.disqualified,
        )

    def compressed_page(self, now: int, is_closed: bool) -> bytes:
        """JSON, with gzip."""
        key = phase_of(self.tournament, now), is_closed
        if key not in self._pages:
            self._pages[key] = gzip.compress(msgspec.json.encode(self.page(now, is_closed)), 3)
        return self._pages[key]

    def standings_around(self, player: str | None) -> tuple[Standing, ...]:
        return around(self._without_cells, self._rows.get(player or ""))

    def own_entry(self, player: str | None, now: int) -> bodies.OwnEntry | None:
        entrant = self.entrants.get(player or "")
        if player is None or entrant is None:
            return None
        room = self._heats.get(player) if entrant.presence != "removed" else None
        opponent = self._opponents.get(player)
        attempt = self.tournament.entrants[player].attempt
        return bodies.OwnEntry(
            entrant,
            room,
            None if room else self._why_unseated(entrant),
            self.entrants[opponent].name if opponent else None,
            self._own_attempt(player, attempt, now) if attempt else None,
            self._reasons_for_out.get(player, "late") if entrant.is_out else None,
            player in self._next_suppliers,
            next((row for row in self._team_standings if row.team == entrant.team), None),
            opponent,
            self._doubts.get(player, ()),
            bool(self.tournament.teams) and not teams.is_tied_to_team(self.tournament, player),
        )

    @cached_property
    def _doubts(self) -> dict[str, tuple[bodies.OwnDoubt, ...]]:
        doubts: dict[str, tuple[bodies.OwnDoubt, ...]] = {}
        for each in self.tournament.reviewed:
            if each.review.state:
                player, played = self.tournament.current_id(each.player), self.rounds[each.index_of_round]
                doubt = bodies.OwnDoubt(played.number, played.name, each.review.state)
                doubts[player] = (*doubts.get(player, ()), doubt)
        return doubts

    @cached_property
    def _team_standings(self) -> tuple[TeamStanding, ...]:
        return team_standings(self.tournament, self.standings) if self.tournament.heading.teams else ()

    @cached_property
    def _field(self) -> tuple[tuple[str, ...], bool]:
        return still_in(self.tournament, self.standings)

    @cached_property
    def _reasons_for_out(self) -> dict[str, bodies.WhyOut]:
        """For everyone who was ever drawn, should they be out."""
        reasons: dict[str, bodies.WhyOut] = {}
        for each in self.tournament.rounds:
            for player in self.tournament.field_of(each.run) if each.run else ():
                reasons[player] = "beaten" if each.knockout else "cut" if each.cut else "late"
        return reasons

    @cached_property
    def _next_suppliers(self) -> frozenset[str]:
        tournament, upcoming = self.tournament, self.tournament.upcoming
        if upcoming is None or tournament.heading.window:
            return frozenset()
        return tournament.suppliers_of(tournament.rounds[upcoming])

    @cached_property
    def _count_players(self) -> int:
        return sum(each.presence != "removed" or p in self._rows for p, each in self.entrants.items())

    @cached_property
    def _without_cells(self) -> tuple[Standing, ...]:
        return tuple(replace(row, cells=()) for row in self.standings)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {row.player: index for index, row in enumerate(self.standings)}

    @cached_property
    def _heats(self) -> Mapping[str, str]:
        return self.tournament.seats_in(self.tournament.running)

    @cached_property
    def _opponents(self) -> dict[str, str | None]:
        matches = self.bracket[-1].matches if self.bracket else ()
        sides = ((m.first, m.second) for m in matches if m.winner is None or m.second is None)
        return {own: other for a, b in sides for own, other in ((a, b), (b, a)) if own}

    def _why_unseated(
        self, entrant: bodies.TournamentEntrant
    ) -> Literal["late", "out", "bye", "supplier", "withdrawn", "removed", "banned"] | None:
        if (running := self.tournament.running) is None:
            return None
        if entrant.player in self.sanctions[0]:
            return "banned"
        if entrant.presence != "in":
            return entrant.presence
        if entrant.is_out:
            return "out"
        if self._opponents.get(entrant.player, "") is None:
            return "bye"
        return "supplier" if entrant.player in self.tournament.suppliers_of(running) else "late"

    def _own_attempt(self, player: str, attempt: Attempt, now: int) -> bodies.OwnAttempt:
        def chart(number: int, each: Round) -> bodies.ContestChart:
            room, time_ms = attempt.rooms.get(each.id), attempt.times.get(each.id)
            if each.void or player in self.tournament.suppliers_of(each):
                return bodies.ContestChart(number, "void" if each.void else "supplier", None, None)
            if room and time_ms is not None and (state := self.tournament.review_state(room, player)):
                return bodies.ContestChart(number, state, room, None)
            if time_ms is not None or room is None:
                return bodies.ContestChart(number, "solved" if room else "unopened", room, time_ms)
            is_open = each.id not in attempt.times and now < attempt.ends_at
            return bodies.ContestChart(number, "open" if is_open else "unfinished", room, None)

        charts = tuple(chart(number, each) for number, each in enumerate(self.tournament.rounds, 1))
        return bodies.OwnAttempt(attempt.started_at, attempt.ends_at, charts)

    def _state_of(self, played: Round) -> Literal["ahead", "racing", "ended", "void", "skipped"]:
        if played.void or played.skipped:
            return "void" if played.void else "skipped"
        return "ahead" if played.run is None else "ended" if self.tournament.has_ended(played) else "racing"


def around(rows: Sequence[_Row], own: int | None) -> tuple[_Row, ...]:
    """The leaders, and the neighbours of the row at `own`."""
    near = rows[max(_LEADERS, own - _NEIGHBOURS) : own + _NEIGHBOURS + 1] if own is not None else ()
    return (*rows[:_LEADERS], *near)
