"""What visitors are told of a tournament. None of it depends on a chart. Pure."""

import gzip
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import count, filterfalse
from typing import Any, Literal, TypeVar

import msgspec

from stonefall.features.tournaments import bodies, bracket, teams
from stonefall.features.tournaments.draw import still_in
from stonefall.features.tournaments.entrants import as_sanctioned
from stonefall.features.tournaments.programme import round_names
from stonefall.features.tournaments.standings import (
    ContestTable,
    Standing,
    TeamStanding,
    standings_of,
    team_standings,
)
from stonefall.features.tournaments.state import Attempt, Pair, Phase, Round, Tournament, phase_of

_LEADERS = 3
_TOP = 40
_NEIGHBOURS = 2
_Row = TypeVar("_Row")


class Views:
    """Of one version of a tournament. Each part is worked out once, however many ask."""

    def __init__(
        self,
        tournament: Tournament,
        banned: Set[str] = frozenset(),
        disqualified: Set[str] = frozenset(),
        earlier: "Views | None" = None,
    ) -> None:
        """`banned` and `disqualified` are so by an operator's word. `earlier` only saves work."""
        self.tournament = as_sanctioned(tournament, banned, disqualified)
        self.sanctions = banned, disqualified
        self._pages: dict[tuple[Phase, bool], bytes] = {}
        self._last_table: ContestTable | None = earlier._last_table if earlier else None
        self._entrants: dict[str, bodies.TournamentEntrant] = {}
        self._bare_rows: dict[str, Standing] = {}

    @cached_property
    def standings(self) -> Sequence[Standing]:
        if not self.tournament.heading.window:
            return standings_of(self.tournament)
        self._last_table = ContestTable(self.tournament, self._last_table)
        return self._last_table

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
        return self._closed_field is not None

    def _entrant(self, player: str) -> bodies.TournamentEntrant:
        if player not in self._entrants:
            each, field = self.tournament.entrants[player], self._closed_field
            self._entrants[player] = bodies.TournamentEntrant(
                player,
                each.name,
                self.tournament.team_number(each.team),
                each.presence,
                field is not None and player not in field,
                each.is_disqualified,
                each.is_deleted,
            )
        return self._entrants[player]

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
                *pair, winner, better != winner and self.tournament.entrants[better].is_disqualified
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
            for player, each in self.tournament.entrants.items()
            if each.presence == "removed" and each.is_disqualified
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
            "group": heading.group,
        }

    def page(self, now: int, is_closed: bool) -> bodies.TournamentPage:
        return self._page(now, is_closed, self.standings[:], self.tournament.entrants)

    def top_of_page(
        self, now: int, is_closed: bool, viewer: str | None, everyone: bool = False
    ) -> bodies.TournamentPage:
        """With the rows that a page shows at first. With `everyone`, it has all the entrants even so."""
        entrants, top = self.tournament.entrants, self._count_top_rows(now)
        rows = around(self.standings, self._rows.get(viewer or ""), top)
        if everyone:
            return self._page(now, is_closed, rows, entrants)
        named = {row.player for row in rows}.union(self._unranked[:_TOP], self._in_bracket, [viewer or ""])
        players = sorted(filter(entrants.__contains__, named), key=lambda player: entrants[player].number)
        return self._page(now, is_closed, rows, players)

    def _count_top_rows(self, now: int) -> int:
        """Enough for the bracket and the podium too. To leave out a row or two would save nothing."""
        top = max((_TOP, *(self._rows.get(player, 0) + 1 for player in self._in_bracket)))
        if phase_of(self.tournament, now) == "finished":
            top = max(top, bisect_right(self.standings, _LEADERS, key=lambda row: row.place))
        return top if top + _NEIGHBOURS < len(self.standings) else len(self.standings)

    def _page(
        self, now: int, is_closed: bool, rows: Sequence[Standing], players: Iterable[str]
    ) -> bodies.TournamentPage:
        tournament, heading = self.tournament, self.tournament.heading
        return bodies.TournamentPage(
            **self.summary(now),
            version=tournament.version,
            about=heading.about,
            boards=heading.boards,
            teams=heading.teams,
            rounds=self.rounds,
            entrants=tuple(map(self._entrant, players)),
            standings=tuple(map(self._without_cells, rows) if is_closed else rows),
            team_standings=self._team_standings,
            bracket=self.bracket,
            announcements=tuple(bodies.Announced(each.at, each.text) for each in heading.announcements),
            is_closed=is_closed,
            team_ids=tuple(tournament.teams),
            disqualified=self.disqualified,
            ranked=len(self.standings),
            present=len(self._present),
            unranked=len(self._unranked),
        )

    def compressed_page(self, now: int, is_closed: bool) -> bytes:
        """JSON, with gzip."""
        key = phase_of(self.tournament, now), is_closed
        if key not in self._pages:
            self._pages[key] = gzip.compress(msgspec.json.encode(self.page(now, is_closed)), 3)
        return self._pages[key]

    def standings_around(self, player: str | None) -> tuple[Standing, ...]:
        return tuple(map(self._without_cells, around(self.standings, self._rows.get(player or ""))))

    def seat_of(self, player: str) -> str | None:
        """Where they are to race now."""
        own = self.tournament.entrants.get(player)
        return self._heats.get(player) if own and own.presence == "in" else None

    def own_entry(self, player: str | None, now: int) -> bodies.OwnEntry | None:
        if player is None or player not in self.tournament.entrants:
            return None
        entrant = self._entrant(player)
        room = self._heats.get(player) if entrant.presence != "removed" else None
        opponent = self._opponents.get(player)
        attempt = self.tournament.entrants[player].attempt
        return bodies.OwnEntry(
            entrant,
            room,
            None if room else self._why_unseated(entrant),
            self.tournament.entrants[opponent].name if opponent else None,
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
    def _closed_field(self) -> frozenset[str] | None:
        """Who is still in, if nobody else can be."""
        if self.tournament.latest is None:
            return None
        field, is_closed = still_in(self.tournament, self.standings)
        return frozenset(field) if is_closed else None

    @cached_property
    def _in_bracket(self) -> frozenset[str]:
        matches = (match for each in self.bracket for match in each.matches)
        return frozenset(side for match in matches for side in (match.first, match.second) if side)

    @cached_property
    def _present(self) -> list[str]:
        return [player for player, each in self.tournament.entrants.items() if each.presence == "in"]

    @cached_property
    def _unranked(self) -> list[str]:
        return list(filterfalse(self._rows.__contains__, self._present))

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
        entrants = self.tournament.entrants
        removed = [player for player, each in entrants.items() if each.presence == "removed"]
        return len(entrants) - sum(player not in self._rows for player in removed)

    def _without_cells(self, row: Standing) -> Standing:
        if row.player not in self._bare_rows:
            self._bare_rows[row.player] = replace(row, cells=())
        return self._bare_rows[row.player]

    @cached_property
    def _rows(self) -> dict[str, int]:
        table = self.standings
        players = table.players if isinstance(table, ContestTable) else (row.player for row in table)
        return dict(zip(players, count()))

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


def around(rows: Sequence[_Row], own: int | None, leaders: int = _LEADERS) -> tuple[_Row, ...]:
    """The leaders, and the neighbours of the row at `own`."""
    near = rows[max(leaders, own - _NEIGHBOURS) : own + _NEIGHBOURS + 1] if own is not None else ()
    return (*rows[:leaders], *near)
