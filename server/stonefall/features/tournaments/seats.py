"""What a tournament's running rooms need, to agree with its entries and its bracket. Pure."""

from collections.abc import Iterator, Sequence

from stonefall.features.tournaments.bracket import pairs_of
from stonefall.features.tournaments.state import Tournament
from stonefall.race import commands as cmd
from stonefall.race.state.origin import MANAGER
from stonefall.race.state.room import Room


def seat_orders(tournament: Tournament, room: Room, now: int) -> Iterator[cmd.Command]:
    """After a removal, a readmission or a move. There are none once they have been carried out."""
    if room.race is None:
        return
    run = tournament.running and tournament.running.run
    drawn = {player for heat in run.heats for player in heat.players} if run else set()
    for racer in {**room.members, **room.race.seats}:
        player = tournament.current_id(racer)
        entrant = tournament.entrants.get(player)
        if entrant and entrant.presence == "removed":
            if racer in room.members:
                yield cmd.Remove(MANAGER, racer)
        elif entrant and entrant.presence == "in" and (seat := room.seat(racer)) and room.under_way(now):
            is_locked_out = racer in room.removed or (seat.solving and racer not in room.members)
            # Drawn under two ids, they go on with the present one.
            is_spare = player != racer and player in drawn
            if is_spare and seat.solving and racer in room.members:
                yield cmd.Remove(MANAGER, racer)
            elif not is_spare and (player != racer or is_locked_out):
                yield cmd.Reseat(MANAGER, racer, player)


def are_matches_decided(tournament: Tournament, heats: Sequence[Room]) -> bool:
    """Whether the running round is a knockout that has been solved, and no further solve could change.

    It is asked of all heats at once, since the loser of one that ended sooner would be shown the answer.
    """
    running = tournament.running
    if running is None or not running.knockout or not all(room.race for room in heats):
        return False
    seats = {
        player: seat
        for room in heats
        for racer, seat in (room.race.seats if room.race else {}).items()
        if not tournament.entrants[player := tournament.current_id(racer)].is_disqualified
    }
    matches = [(seats[a], seats[b]) for a, b in pairs_of(tournament, running) if a in seats and b in seats]
    return any(seat.solved_at for seat in seats.values()) and all(
        a.solved_at or b.solved_at or not (a.solving or b.solving) for a, b in matches
    )
