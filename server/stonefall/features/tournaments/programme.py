"""What hosts do to the list of rounds. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from stonefall.features.tournaments import bracket
from stonefall.features.tournaments.draw import fresh_like
from stonefall.features.tournaments.state import MOST_ROUNDS, Round, Tournament, Window, phase_of
from stonefall.race.refusal import Refusal

LONGEST_WINDOW_DAYS = 31
_DAY_MS = 86_400_000


def require_host(tournament: Tournament, player: str | None) -> None:
    if player not in tournament.heading.hosts:
        raise Refusal("not-host", "Only a host can do that.")


def require_sound(tournament: Tournament) -> None:
    rounds, heading = tournament.rounds, tournament.heading
    narrows = any(each.cut or each.knockout for each in rounds)
    from_bracket_on = list(dropwhile(lambda each: not each.knockout, rounds))
    if heading.group and heading.public:
        raise Refusal("bad-message", "A tournament for a group's members cannot be listed on the home page.")
    if narrows and (heading.window or heading.teams):
        raise Refusal("bad-message", "Cuts and knockouts are for single players who race together.")
    if heading.window and (heading.teams or heading.starts_at):
        raise Refusal("bad-message", "A contest window has no teams and no common start time.")
    if not all(each.knockout for each in from_bracket_on):
        raise Refusal("bad-message", "Knockout rounds come last, after all the rounds for points.")
    if any(each.cut for each in from_bracket_on):
        raise Refusal(
            "bad-message", "A knockout round has no cut. Put the cut on the round before the knockout."
        )


def with_programme(tournament: Tournament, rounds: Sequence[Round]) -> Tournament:
    """Rounds that were started stay as they are, but for their titles and a cut that is still to come."""
    if not 1 <= len(rounds) <= max(MOST_ROUNDS, len(tournament.rounds)):
        raise Refusal("limit", f"A tournament has from 1 to {MOST_ROUNDS} rounds, and not {len(rounds)}.")
    if min(len({each.id for each in rounds}), len({each.key for each in rounds})) < len(rounds):
        raise Refusal("bad-message", "A round is listed twice.")
    fixed = count_fixed(tournament)
    for index, old in enumerate(tournament.rounds[:fixed]):
        new = rounds[index] if index < len(rounds) else None
        cut = new.cut if new and index == tournament.latest else old.cut
        if new is None or replace(old, title=new.title, cut=cut) != new:
            raise Refusal("wrong-phase", f"Round {index + 1} can no longer be changed, moved or taken out.")
    has_fixed_length = tournament.heading.window or bracket.played_rounds(tournament)
    if fixed and has_fixed_length and len(rounds) != len(tournament.rounds):
        raise Refusal("wrong-phase", "The number of rounds is fixed once a contest or a knockout has begun.")
    return tournament if tuple(rounds) == tournament.rounds else tournament.with_rounds(tuple(rounds))


def count_fixed(tournament: Tournament) -> int:
    if tournament.heading.window and tournament.has_begun:
        return len(tournament.rounds)
    return len(tournament.rounds) if tournament.upcoming is None else tournament.upcoming


def with_window(tournament: Tournament, window: Window | None, now: int) -> Tournament:
    old = tournament.heading.window
    if window == old:
        return tournament
    if tournament.has_begun and (not old or not window or window != replace(old, closes_at=window.closes_at)):
        raise Refusal("wrong-phase", "Once someone has started, only a contest's closing time can change.")
    if tournament.has_begun and phase_of(tournament, now) == "finished":
        raise Refusal("wrong-phase", "This contest is over, and its charts are open to everyone.")
    if window and not max(now, window.opens_at) < window.closes_at:
        raise Refusal("bad-message", "A contest has to close in the future, and after it opens.")
    if window and window.closes_at - window.opens_at > LONGEST_WINDOW_DAYS * _DAY_MS:
        raise Refusal("bad-message", f"A contest can be open for at most {LONGEST_WINDOW_DAYS} days.")
    return tournament.with_heading(window=window)


def with_supplier(tournament: Tournament, index: int, player: str) -> Tournament:
    suppliers = tournament.rounds[index].suppliers
    return tournament if player in suppliers else tournament.with_round(index, suppliers=(*suppliers, player))


def voided(tournament: Tournament, number: int, again: bool, keep_cut: bool = True) -> Tournament:
    """With `again`, and always in a knockout, a round like it on a fresh chart comes next, with the cut."""
    played, index = tournament.round(number), number - 1
    if played.void:
        return tournament
    if tournament.heading.window:
        return tournament.with_round(index, void=True)
    if played.run is None:
        raise Refusal("wrong-phase", "That round has not been started. Take it out of the programme instead.")
    if not keep_cut and played.cut:
        if index != tournament.latest:
            raise Refusal("wrong-phase", "That cut has been made, and a later round was drawn from it.")
        played = replace(played, cut=None)
        tournament = tournament.with_rounds(tournament.with_round(index, cut=None).rounds)
    if not (again or played.knockout):
        return tournament.with_round(index, void=True)
    if index != tournament.latest:
        raise Refusal("wrong-phase", "Only the latest round can be raced again.")
    if sum(each.void for each in tournament.rounds) >= MOST_ROUNDS:
        raise Refusal("limit", f"A tournament can have at most {MOST_ROUNDS} void rounds.")
    second = replace(fresh_like(played, tournament), title=played.title)
    # Rounds that an early finish skipped are ahead again, or a bracket could never end.
    later = (replace(each, skipped=False) for each in tournament.rounds[number:])
    return tournament.with_rounds(
        (*tournament.rounds[:index], replace(played, void=True, cut=None), second, *later)
    )


def finished_early(tournament: Tournament, now: int) -> Tournament:
    if window := tournament.heading.window:
        closed = replace(window, opens_at=min(window.opens_at, now), closes_at=min(window.closes_at, now))
        return tournament.with_heading(window=closed)
    if tournament.running:
        raise Refusal("wrong-phase", "End the running round first.")
    return without_the_rest(tournament)


def without_the_rest(tournament: Tournament) -> Tournament:
    rounds = tuple(replace(each, skipped=True) if each.is_ahead else each for each in tournament.rounds)
    return tournament.with_rounds(rounds).with_heading(starts_at=None)


def round_names(tournament: Tournament) -> list[str]:
    names, counted = [], 0
    for index, each in enumerate(tournament.rounds):
        if each.knockout:
            after = sum(not later.void for later in tournament.rounds[index + 1 + each.void :])
            name = (
                ("Final", "Semi-finals", "Quarter-finals")[after] if after < 3 else f"Round of {2 << after}"
            )
        elif each.weight:
            counted += 1
            name = f"{'Chart' if tournament.heading.window else 'Round'} {counted}"
        else:
            name = "Warm-up"
        names.append(each.title or name)
    return names
