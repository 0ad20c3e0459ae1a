"""Who may see other people's boards."""

from collections.abc import Iterable
from itertools import takewhile

from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.chat import Sight
from stonefall.race.state.race import Seat
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room


def sight_of(room: Room, player: str | None, now: int) -> Sight:
    if _is_behind(room, player, now):
        return Sight.DELAYED
    phase, visibility = room.phase(now), room.options.visibility
    if phase in ("lobby", "countdown"):
        return Sight.COUNTS
    race, seat = room.race, room.seat(player)
    if phase == "racing" and seat and seat.starts_at and now < seat.starts_at:
        return Sight.WAITING
    if room.managed and visibility == "after" and not (seat and (room.options.rated or _saw_it_out(seat))):
        # Other rooms may still be racing the same chart, unless it is a rated one.
        return Sight.COUNTS
    if phase == "finished" or visibility == "open":
        return Sight.FULL
    if room.options.rated:
        return Sight.COUNTS
    if race and player and seat:
        # Someone who has left a shared board could still tell their team.
        is_solving = any(race.seats[mate].solving for mate in race.on_board_of(player))
        return Sight.COUNTS if is_solving else Sight.FULL
    return Sight.FULL if visibility == "live" else Sight.COUNTS


def _saw_it_out(seat: Seat) -> bool:
    """Anyone could take a second seat only to give it up, and read the answer from the boards."""
    return seat.has_chart and seat.gave_up_at is None


def _is_behind(room: Room, player: str | None, now: int) -> bool:
    """A delayed spectator sees a round to its end, unless they are to race in one that has opened since."""
    race = room.race
    if room.seat(player):
        return False
    if race and room.delay_ms and race.ended_at is None and now >= race.starts_at:
        return not race.past_deadline(now - room.delay_ms)
    if now >= room.delayed_until:
        return False
    watched = room.outcome(room.delayed_round)
    raced = watched is None or any(result.player == player for result in watched.results)
    return not raced and (room.round == room.delayed_round or not room.is_racer(player))


def visible_outcomes(
    room: Room, outcomes: Iterable[Outcome], player: str | None, now: int
) -> tuple[Outcome, ...]:
    """Those that a viewer may know of. A round that ended in its countdown waits for its start."""
    behind = _is_behind(room, player, now)
    return tuple(takewhile(lambda past: now >= (past.shown_at if behind else past.starts_at), outcomes))


def solved_chart(room: Room, player: str | None, round_number: int) -> Chart:
    """A running race's chart, which can be exported once it is no longer a puzzle to whoever asks."""
    seat = room.seat(player)
    if (
        room.race
        and round_number == room.round
        and not room.options.rated
        and seat
        and seat.solved_at is not None
    ):
        return room.race.chart
    raise Refusal("wrong-phase", "A chart can be exported once you have solved it, or the race is over.")
