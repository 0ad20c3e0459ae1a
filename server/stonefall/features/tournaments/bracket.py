"""A knockout bracket. Pure."""

from collections.abc import Sequence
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
    """One for each pair, once the round has ended and its solves have their verdicts.

    The faster solve wins. If that does not decide, whoever turned up does, and then the better seed.
    """
    if played.run is None or not tournament.has_ended(played):
        return None
    pairs, index = pairs_of(tournament, played), [each.id for each in tournament.rounds].index(played.id)
    if next_run := next((each.run for each in tournament.rounds[index + 1 :] if each.run), None):
        went_on = frozenset(tournament.field_of(next_run))
        return tuple(b if b and b in went_on else a for a, b in pairs)
    if any(each.index_of_round == index for each in tournament.undecided):
        return None
    times = tournament.times_in(played.run)
    seeds = {player: seed for seed, player in enumerate(tournament.field_of(played.run))}
    suppliers = tournament.suppliers_of(played)

    def rank(player: str) -> tuple[bool, float, bool, bool, int]:
        presence, time_ms = tournament.entrants[player].presence, times.get(player)
        forfeits = presence != "in" or player in suppliers
        return (
            presence == "removed",
            inf if time_ms is None else time_ms,
            player not in times,
            forfeits,
            seeds[player],
        )

    return tuple(min(a, b, key=rank) if b else a for a, b in pairs)
