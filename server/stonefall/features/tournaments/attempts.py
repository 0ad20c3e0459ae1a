"""A player's own clock in a contest window. Pure."""

from dataclasses import replace

from stonefall.features.tournaments.entrants import REMOVED
from stonefall.features.tournaments.state import Attempt, Entrant, Round, Tournament, Window, phase_of
from stonefall.race.refusal import Refusal


def started(tournament: Tournament, player: str, now: int) -> Tournament:
    window, own = _window_and_entry(tournament, player)
    if own.attempt:
        return tournament
    if not window.opens_at <= now < window.closes_at:
        raise Refusal(
            "wrong-phase", f"This contest {'has not opened yet' if now < window.opens_at else 'has closed'}."
        )
    return tournament.with_entrant(player, attempt=Attempt(now, now + window.duration_s * 1000))


def running_attempt(tournament: Tournament, player: str, played: Round, now: int) -> Attempt:
    """If the player may work on this chart now."""
    attempt = _window_and_entry(tournament, player)[1].attempt
    if attempt is None or now >= attempt.ends_at:
        raise Refusal("wrong-phase", "Your time is up." if attempt else "Start your clock first.")
    if played.void:
        raise Refusal("wrong-phase", "A host has voided this chart.")
    if player in tournament.suppliers_of(played):
        raise Refusal("not-seated", "You supplied or looked at this chart, so you do not score on it.")
    return attempt


def with_room(tournament: Tournament, player: str, played: Round, code: str, now: int) -> Tournament:
    """Of two rooms that were made at once, the first stays."""
    attempt = running_attempt(tournament, player, played, now)
    return tournament.with_entrant(player, attempt=replace(attempt, rooms={played.id: code, **attempt.rooms}))


def with_result(
    tournament: Tournament, player: str, code: str, solved_at: int | None, now: int
) -> Tournament:
    """The clock stops when there is nothing left to solve."""
    player = tournament.current_id(player)
    attempt = own.attempt if (own := tournament.entrants.get(player)) else None
    round_id = next((key for key, room in attempt.rooms.items() if room == code), None) if attempt else None
    if attempt is None or round_id is None or round_id in attempt.times:
        return tournament
    time_ms = (
        solved_at - attempt.started_at if solved_at is not None and solved_at <= attempt.ends_at else None
    )
    times = {**attempt.times, round_id: time_ms}
    is_done = all(
        each.id in times or each.void or player in tournament.suppliers_of(each) for each in tournament.rounds
    )
    ends_at = min(attempt.ends_at, now) if is_done else attempt.ends_at
    return tournament.with_entrant(player, attempt=replace(attempt, times=times, ends_at=ends_at))


def handed_in(tournament: Tournament, player: str, now: int) -> Tournament:
    attempt = _window_and_entry(tournament, player)[1].attempt
    if attempt is None:
        raise Refusal("wrong-phase", "You have not started your clock.")
    return tournament.with_entrant(player, attempt=replace(attempt, ends_at=min(attempt.ends_at, now)))


def could_take_part(tournament: Tournament, player: str | None, now: int) -> bool:
    """Anyone could come back under a new name, so only a spent clock says that they cannot."""
    own = tournament.entrants.get(tournament.current_id(player or ""))
    is_spent = own and own.attempt and now >= own.attempt.ends_at and own.presence != "removed"
    return not is_spent and phase_of(tournament, now) != "finished"


def _window_and_entry(tournament: Tournament, player: str) -> tuple[Window, Entrant]:
    window, own = tournament.heading.window, tournament.entrants.get(player)
    if window is None:
        raise Refusal("wrong-phase", "In this tournament everyone starts together.")
    if own is None:
        raise Refusal("not-joined", "Enter the contest first.")
    if own.presence == "removed":
        raise Refusal("removed", REMOVED)
    return window, own
