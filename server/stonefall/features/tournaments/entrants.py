"""Entering, leaving, and what hosts do to entries. Pure."""

from collections import Counter
from dataclasses import replace

from stonefall.features.tournaments import bracket
from stonefall.features.tournaments.state import Entrant, Presence, Tournament, phase_of
from stonefall.race.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.text import told_apart

REMOVED = "An organiser removed you from this tournament."


def entered(
    tournament: Tournament, player: str, name: str, team: int | None, now: int, most: int
) -> Tournament:
    """Also a change of name or team, or a return after withdrawing."""
    own, window = tournament.entrants.get(player), tournament.heading.window
    if tournament.current_id(player) != player:
        raise Refusal("removed", "Your entry was moved to another device.")
    if own and own.presence == "removed":
        raise Refusal("removed", REMOVED)
    if phase_of(tournament, now) == "finished" or (not own and window and now >= window.closes_at):
        raise Refusal("wrong-phase", "This tournament takes no more entries.")
    if not own and len(tournament.entrants) >= most:
        raise Refusal("limit", f"This tournament is full at {most:,} players. You can still watch.")
    others = (entrant.name for other, entrant in tournament.entrants.items() if other != player)
    name, team = told_apart(name, others), _team_for(tournament, own, team)
    number = 1 + max((entrant.number for entrant in tournament.entrants.values()), default=0)
    entrant = replace(own, name=name, team=team, presence="in") if own else Entrant(name, number, team)
    return replace(tournament, entrants={**tournament.entrants, player: entrant})


def _team_for(tournament: Tournament, own: Entrant | None, wanted: int | None) -> int | None:
    teams = range(1, len(tournament.heading.teams) + 1)
    if wanted and wanted not in teams:
        raise Refusal("bad-message", f"There is no team {wanted}.")
    if own and own.team and wanted not in (None, own.team) and tournament.has_begun:
        raise Refusal("wrong-phase", "Teams are fixed once the first round has started.")
    sizes = Counter(entrant.team for entrant in tournament.entrants.values() if entrant.presence == "in")
    return wanted or (own.team if own else None) or min(teams, key=sizes.__getitem__, default=None)


def with_teams(tournament: Tournament, names: tuple[str, ...]) -> Tournament:
    """Whoever is left with no team goes to the smallest."""
    if len(names) != len(tournament.heading.teams) and tournament.has_begun:
        raise Refusal("wrong-phase", "Teams can be renamed, but not added or taken away, after the start.")
    tournament = tournament.with_heading(teams=names)
    for player, entrant in tournament.entrants.items():
        if not entrant.team or entrant.team > len(names):
            tournament = tournament.with_entrant(player, team=_team_for(tournament, None, None))
    return tournament


def withdrawn(tournament: Tournament, player: str) -> Tournament:
    """Their points stay in the table. Before the start there are none, so the entry goes."""
    own = tournament.entrants.get(player)
    if own is None or own.presence != "in":
        return tournament
    if own.attempt or tournament.latest is not None:
        return tournament.with_entrant(player, presence="withdrawn")
    return replace(tournament, entrants={p: e for p, e in tournament.entrants.items() if p != player})


def with_presence(tournament: Tournament, player: str, presence: Presence) -> Tournament:
    _entry(tournament, player)
    return tournament.with_entrant(player, presence=presence)


def moved(tournament: Tournament, old: str, new: str) -> Tournament:
    """Joins two entries of one person. The earlier one keeps its name, and goes on on the new device."""
    if old != new and tournament.current_id(old) == new:
        return tournament
    first, second = _entry(tournament, old), _entry(tournament, new)
    if old == new:
        raise Refusal("bad-message", "Choose two different entries.")
    runs = [each.run for each in tournament.rounds if each.run and not each.void]
    raced = [tournament.times_in(run).keys() for run in runs]
    drawn = [tournament.field_of(each.run) for each in bracket.played_rounds(tournament) if each.run]
    if (first.attempt and second.attempt) or any(
        old in players and new in players for players in (*raced, *drawn)
    ):
        raise Refusal("wrong-phase", "Both entries took part in one round, so they cannot be one person's.")
    if (
        (running := tournament.running)
        and running.run
        and {old, new} <= set(tournament.field_of(running.run))
    ):
        raise Refusal("wrong-phase", "Both entries are in the running round. Move it when that has ended.")
    entrant = replace(
        first,
        presence="in",
        earlier_ids=(*first.earlier_ids, *second.earlier_ids, old),
        attempt=first.attempt or second.attempt,
    )
    others = {player: other for player, other in tournament.entrants.items() if player != old}
    return replace(tournament, entrants=others | {new: entrant})


def without_words(tournament: Tournament, player: str) -> Tournament:
    said = tuple(each for each in tournament.heading.announcements if each.player != player)
    tournament, player = tournament.with_heading(announcements=said), tournament.current_id(player)
    return tournament.with_entrant(player, name=NAMELESS) if player in tournament.entrants else tournament


def without_banned(tournament: Tournament, banned: frozenset[str]) -> Tournament:
    """For showing, and never stored, so that they are back in the table when the ban ends."""
    for player in banned.intersection(tournament.entrants):
        tournament = tournament.with_entrant(player, name=NAMELESS, presence="removed")
    return tournament


def _entry(tournament: Tournament, player: str) -> Entrant:
    if player not in tournament.entrants:
        raise Refusal("not-found", "Choose someone who has entered this tournament.")
    return tournament.entrants[player]
