"""A knockout bracket. Pure."""

from collections.abc import Callable, Sequence
from math import inf

from stonefall.features.tournaments.state import Pair, Round, Tournament


def rounds_needed(players: int) -> int:
    return (players - 1).bit_length()


def first_pairs(seeds: Sequence[str]) -> tuple[Pair, ...]:
    """The best seeds get the byes, and the best two can meet only in the final."""
    order = [0]
    while len(order) < len(seeds):
        order = [place for seed in order for place in (seed, 2 * len(order) - 1 - seed)]
    return tuple(
        (seeds[high], seeds[low] if low < len(seeds) else None)
        for high, low in zip(order[::2], order[1::2], strict=True)
    )


def next_pairs(winners: Sequence[str]) -> tuple[Pair, ...]:
    return tuple(zip(winners[::2], winners[1::2], strict=True))


def played_rounds(tournament: Tournament) -> list[Round]:
    """The bracket's rounds so far."""
    return [each for each in tournament.rounds if each.knockout and each.run and not each.void]


def pairs_of(tournament: Tournament, played: Round) -> tuple[Pair, ...]:
    current = tournament.current_id
    return tuple((current(a), b and current(b)) for a, b in (played.run.pairs if played.run else ()))


def winners_of(tournament: Tournament, played: Round) -> tuple[str, ...] | None:
    """One for each pair, once the round has ended and its solves have their verdicts."""
    if played.run is None or not tournament.has_ended(played):
        return None
    pairs, index = pairs_of(tournament, played), [each.id for each in tournament.rounds].index(played.id)
    if next_run := next((each.run for each in tournament.rounds[index + 1 :] if each.run), None):
        went_on = frozenset(tournament.field_of(next_run))
        return tuple(b if b and b in went_on else a for a, b in pairs)
    if any(each.index_of_round == index for each in tournament.undecided):
        return None
    merit, entrants = merit_in(tournament, played), tournament.entrants
    return tuple(
        min(a, b, key=lambda player: (entrants[player].is_disqualified, merit(player))) if b else a
        for a, b in pairs
    )


def merit_in(tournament: Tournament, played: Round) -> Callable[[str], tuple[float, ...]]:
    """In a round that has ended. The lower wins a match, and nobody's later coming or going changes it.

    The faster solve wins. If that does not decide, whoever turned up does, and then the better seed. A solve
    stops the opponent, so one that does not count must lose to them.
    """
    assert played.run is not None
    times, seats = tournament.times_in(played.run), tournament.seats_in(played)
    seeds = {player: seed for seed, player in enumerate(tournament.field_of(played.run))}
    forfeits = frozenset(map(tournament.current_id, played.forfeits))
    return lambda player: (
        inf if (time_ms := times.get(player)) is None else time_ms,
        player not in times,
        player in seats and tournament.review_state(seats[player], player) is not None,
        player not in seats or player in forfeits,
        seeds[player],
    )
