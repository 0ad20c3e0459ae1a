"""Who is to hear of a change, and which changes will come with time. Pure.

A crowd hears at once only of what concerns all of them, which is rare. Each player hears at once of their
own entry. Every other change goes to those who are looking at a table, at a rate that the crowd can afford.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from stonefall.features.tournaments.bracket import pairs_of
from stonefall.features.tournaments.differences import changed_keys, touched_players
from stonefall.features.tournaments.state import Tournament, phase_of

COURSE = "tournament"
TABLES = "tournament-tables"
DESK, LIVE, STAGE = "tournament-desk", "tournament-live", "tournament-stage"
KINDS_BY_CODE = (COURSE, TABLES, DESK, LIVE, STAGE)
PUBLIC_LIST = "tournaments"
GROUPS_LIST = "group-tournaments"
TEND_EVERY_MS = 2000


class Appointment(NamedTuple):
    """A time at which some process is to look at a tournament."""

    code: str
    at: int
    entrant: int = 0
    """The number of the one whom it concerns, or 0 for everyone."""

    @property
    def job(self) -> str:
        return f"{self.code}@{self.at}@{self.entrant}"

    @classmethod
    def of_job(cls, job: str) -> "Appointment":
        code, at, entrant = job.split("@")
        return cls(code, int(at), int(entrant))


def own_entry(code: str, player: str) -> str:
    return f"{COURSE}:{code}:{player}"


def own_list(player: str) -> str:
    return f"tournaments-of:{player}"


def summary(code: str) -> str:
    return f"tournament-summary:{code}"


def everything(tournament: Tournament) -> list[str]:
    return [f"{COURSE}:{tournament.code}", f"{TABLES}:{tournament.code}", *_lists(tournament)]


def names_changed(before: Tournament, after: Tournament, now: int) -> list[str]:
    code, touched = after.code, touched_players(before, after)
    if _course(before, touched, now) != _course(after, touched, now):
        return [*everything(after), *_lists(before)]
    names = [f"{TABLES}:{code}", *(own_entry(code, player) for player in _with_opponents(after, touched))]
    presences = _presences(after, touched)
    # Someone who was removed counts as a player if they have a result.
    is_counted_anew = presences != _presences(before, touched) or "removed" in presences.values()
    if is_counted_anew or len(before.undecided) != len(after.undecided):
        names += _lists(after)
    return names


def appointments(before: Tournament | None, after: Tournament, now: int) -> Iterator[Appointment]:
    """Those that `after` needs and `before` did not."""
    code, window, old = after.code, after.heading.window, before.entrants if before else {}
    if window is None:
        return
    if before is None or window != before.heading.window:
        yield from (Appointment(code, at) for at in (window.opens_at, window.closes_at) if at > now)
    for player in changed_keys(old, after.entrants):
        own, was = after.entrants.get(player), old.get(player)
        if own and own.attempt and own.attempt.ends_at > now:
            if not (
                was and was.attempt and (was.attempt.ends_at, was.number) == (own.attempt.ends_at, own.number)
            ):
                yield Appointment(code, own.attempt.ends_at, own.number)
            if was and (was.presence, was.earlier_ids) != (own.presence, own.earlier_ids):
                # Their rooms follow at once, unless that process dies.
                yield Appointment(code, now + TEND_EVERY_MS, own.number)


def _with_opponents(tournament: Tournament, players: set[str]) -> set[str]:
    pairs = pairs_of(tournament, tournament.running) if tournament.running else ()
    return players.union(*(filter(None, pair) for pair in pairs if not players.isdisjoint(pair)))


def groups_list(tournament: Tournament) -> list[str]:
    return [f"{GROUPS_LIST}:{tournament.heading.group}"] if tournament.heading.group else []


def _lists(tournament: Tournament) -> list[str]:
    public = [PUBLIC_LIST] if tournament.heading.public else []
    return [summary(tournament.code), *public, *groups_list(tournament)]


def _presences(tournament: Tournament, players: set[str]) -> dict[str, str]:
    return {player: own.presence for player in players if (own := tournament.entrants.get(player))}


def _course(tournament: Tournament, touched: set[str], now: int) -> tuple[object, ...]:
    """All of the status that is shown to someone who is racing, apart from their own entry."""
    running, entrants = tournament.running, tournament.entrants
    known = [(player, entrants[player]) for player in touched if player in entrants]
    return (
        replace(tournament.heading, rulings=()),
        [replace(each, forfeits=()) for each in tournament.rounds],
        phase_of(tournament, now),
        running is None,
        tournament.draw_waits,
        {(player, own.earlier_ids) for player, own in known if own.is_disqualified},
    )
