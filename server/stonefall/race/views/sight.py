"""Who may see other people's boards."""

from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room

_SPECTATORS_GET = {"live": Sight.FULL, "delayed": Sight.DELAYED, "after": Sight.COUNTS}


def sight_of(room: Room, player: str | None, now: int) -> Sight:
    phase, visibility = room.phase(now), room.options.visibility
    if phase in ("lobby", "countdown"):
        return Sight.COUNTS
    if phase == "finished" or visibility == "open":
        return Sight.FULL
    if room.options.rated:
        return Sight.COUNTS
    if seat := room.seat(player):
        return Sight.COUNTS if seat.solving else Sight.FULL
    return _SPECTATORS_GET[visibility]


def exportable_chart(room: Room, player: str | None, round_number: int, now: int) -> Chart:
    """A chart can be exported once it is no longer a puzzle to whoever asks."""
    if 1 <= round_number <= len(room.outcomes) and now >= room.outcomes[round_number - 1].starts_at:
        return room.outcomes[round_number - 1].chart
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
