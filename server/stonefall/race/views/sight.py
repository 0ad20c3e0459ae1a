"""Who may see other people's boards."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.chat import Sight
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Phase, Room


def sight_of(room: Room, player: str | None, now: int) -> Sight:
    """Any spectator, and any racer who gave up, may be a second window of someone who is still solving."""
    if _is_behind(room, player, now):
        return Sight.DELAYED
    race, seat, phase, visibility = room.race, room.seat(player), room.phase(now), room.options.visibility
    if race is None or phase == "countdown":
        return Sight.COUNTS
    if phase == "racing" and _waits_for_chart(room, race, seat, now):
        return Sight.WAITING
    if _could_tell_other_rooms(room, seat):
        return Sight.COUNTS
    if phase == "finished" or visibility == "open":
        return Sight.FULL
    # Someone who has left a shared board could still tell their team.
    is_solving = player and seat and any(race.seats[mate].solving for mate in race.on_board_of(player))
    if is_solving or room.options.rated:
        return Sight.COUNTS
    # Under a delay only racers get here, and one who gave up must not be ahead of the spectators.
    if (seat and seat.solved_at is not None) or (visibility in ("live", "delayed") and not room.delay_ms):
        return Sight.FULL
    return Sight.SHOWN if visibility == "chosen" and any(shown_boards(room, race)) else Sight.COUNTS


def shown_boards(room: Room, race: Race) -> Iterator[str]:
    """Whose boards go with `Sight.SHOWN`. A shared one takes the word of all who still work on it."""
    for player in filter(room.showing.__contains__, race.seats) if not race.shared else race.shared:
        team = race.on_board_of(player)
        if room.showing.issuperset([mate for mate in team if race.seats[mate].solving] or team):
            yield player
    if race.has_bots and all_solvers_show(room, race):
        yield from (player for player, seat in race.seats.items() if seat.bot)


def all_solvers_show(room: Room, race: Race) -> bool:
    """Then everyone who could still be cheated has agreed to being watched."""
    return room.options.visibility == "chosen" and room.showing.issuperset(race.people_solving())


def shows_judgement(room: Room, sight: Sight, phase: Phase) -> bool:
    """Whether boards come with what is made from the answer. Open ones go to those who are still solving."""
    if sight == Sight.SHOWN:
        return room.race is not None and all_solvers_show(room, room.race)
    return sight == Sight.FULL and (phase == "finished" or room.options.visibility != "open")


def _waits_for_chart(room: Room, race: Race, seat: Seat | None, now: int) -> bool:
    """During others' head starts. A spectator waits with the last racer, unless the room is an open one."""
    if seat:
        return now < (seat.starts_at or 0)
    if race.next_start(now) is None or room.options.visibility not in ("chosen", "after"):
        return False
    is_early = any(now < race.start_of(player) for player in race.people_solving())
    return is_early and not all_solvers_show(room, race)


def _could_tell_other_rooms(room: Room, seat: Seat | None) -> bool:
    """A feature may give one chart to many rooms, and anyone could take a seat only to read the answer."""
    if room.managed is None or room.options.visibility != "after" or room.options.rated:
        return False
    if seat is None or not seat.has_chart or seat.gave_up_at is not None:
        return True
    # Rooms that start together also run out of time together. One that waits has a clock of its own.
    return seat.solved_at is None and room.managed.waits_for_absent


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
