"""Entering, leaving, and what hosts do to entries. Pure."""

from collections.abc import Set
from dataclasses import replace

from stonefall.features.tournaments import bracket, teams
from stonefall.features.tournaments.state import Act, Entrant, Ruling, Tournament, phase_of
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.text import told_apart

REMOVED = "A host removed you from this tournament."
_RULINGS_KEPT = 200


def entered(
    tournament: Tournament, player: str, name: str, team: int | None, now: int, most: int
) -> Tournament:
    """Also a change of name or team, or a return after withdrawing. `team` is an id."""
    own, window = tournament.entrants.get(player), tournament.heading.window
    if tournament.current_id(player) != player:
        raise Refusal("removed", "Your entry was moved to another device.")
    if own and own.presence == "removed":
        raise Refusal("removed", REMOVED)
    if phase_of(tournament, now) == "finished" or (not own and window and now >= window.closes_at):
        raise Refusal("wrong-phase", "This tournament takes no more entries.")
    if not own and len(tournament.entrants) >= most:
        raise Refusal("limit", f"This tournament is full at {most:,} players. You can still watch.")
    if own and team not in (None, own.team) and teams.is_tied_to_team(tournament, player):
        raise Refusal("wrong-phase", "You have raced for your team, so only a host can change it.")
    others = (entrant.name for other, entrant in tournament.entrants.items() if other != player)
    name, team = told_apart(name, others), team or (own.team if own else teams.smallest(tournament))
    number = 1 + max((entrant.number for entrant in tournament.entrants.values()), default=0)
    entrant = replace(own, name=name, team=team, presence="in") if own else Entrant(name, number, team)
    return replace(tournament, entrants={**tournament.entrants, player: entrant})


def withdrawn(tournament: Tournament, player: str) -> Tournament:
    """Their points stay in the table. Before the start there are none, so the entry goes."""
    own = tournament.entrants.get(player)
    if own is None:
        return tournament
    if own.presence == "removed":
        return tournament.with_entrant(player, has_left=True)
    if own.attempt or tournament.latest is not None:
        return tournament.with_entrant(player, presence="withdrawn")
    return replace(tournament, entrants={p: e for p, e in tournament.entrants.items() if p != player})


def removed(tournament: Tournament, player: str, *, disqualify: bool, hide_name: bool = False) -> Tournament:
    """They take no further part. What they have raced stands, unless they are disqualified."""
    own = _entry(tournament, player)
    return tournament.with_entrant(
        player,
        presence="removed",
        results_stand=not (disqualify or own.is_disqualified),
        has_left=own.has_left or own.presence == "withdrawn",
        is_name_hidden=own.is_name_hidden or hide_name,
    )


def readmitted(tournament: Tournament, player: str) -> Tournament:
    """Undoes a removal or a disqualification."""
    own = _entry(tournament, player)
    if own.presence != "removed":
        return tournament
    presence = "withdrawn" if own.has_left else "in"
    return tournament.with_entrant(
        player, presence=presence, results_stand=False, has_left=False, is_name_hidden=False
    )


def in_team(tournament: Tournament, player: str, team: int) -> Tournament:
    """A host's correction, so what they have raced counts for that team too."""
    _entry(tournament, player)
    return tournament.with_entrant(player, team=teams.chosen(tournament, None, team))


def logged(tournament: Tournament, at: int, host: str, act: Act, player: str) -> Tournament:
    earlier = tournament.heading.rulings[1 - _RULINGS_KEPT :]
    return tournament.with_heading(rulings=(*earlier, Ruling(at, host, act, player)))


def moved(tournament: Tournament, old: str, new: str) -> Tournament:
    """Joins two entries of one person. The earlier one keeps its name, and goes on on the new device."""
    if old != new and tournament.current_id(old) == new:
        return tournament
    first, second = _entry(tournament, old), _entry(tournament, new)
    if old == new:
        raise Refusal("bad-message", "Choose two different entries.")
    if first.is_deleted or second.is_deleted:
        raise Refusal("wrong-phase", "The player of one of these entries has deleted their profile.")
    if "removed" in (first.presence, second.presence):
        raise Refusal("wrong-phase", "One of these entries has been removed. Readmit it first.")
    # A clock that was started on the new device, and opened no chart, has shown them nothing.
    attempts = sorted(filter(None, (first.attempt, second.attempt)), key=lambda each: not each.rooms)
    runs = [each.run for each in tournament.rounds if each.run and not each.void]
    raced = [tournament.times_in(run).keys() for run in runs]
    drawn = [tournament.field_of(each.run) for each in bracket.played_rounds(tournament) if each.run]
    if any(each.rooms for each in attempts[1:]) or any(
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
        presence=second.presence,
        earlier_ids=(*first.earlier_ids, *second.earlier_ids, old),
        attempt=attempts[0] if attempts else None,
    )
    others = {player: other for player, other in tournament.entrants.items() if player != old}
    return replace(tournament, entrants=others | {new: entrant})


def as_sanctioned(tournament: Tournament, banned: Set[str], disqualified: Set[str]) -> Tournament:
    """For showing and for drawing a round. It is never stored, so a sanction's effect ends with it.

    A ban hides a name and keeps its player from the rounds to come. `disqualified` are an operator's.
    """
    is_over = tournament.upcoming is None and not tournament.running
    for player, entrant in tournament.entrants.items():
        profile = entrant.merged_into or player
        if not (profile in banned or profile in disqualified or entrant.is_name_hidden):
            continue
        tournament = tournament.with_entrant(player, name=NAMELESS)
        if profile in disqualified:
            tournament = removed(tournament, player, disqualify=True)
        elif profile in banned and not (is_over or entrant.attempt):
            tournament = withdrawn(tournament, player)
    return tournament


def _entry(tournament: Tournament, player: str) -> Entrant:
    if player not in tournament.entrants:
        raise Refusal("not-found", "Choose someone who has entered this tournament.")
    return tournament.entrants[player]
