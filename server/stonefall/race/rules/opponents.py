"""Makes the moves that computer opponents have planned. Any process can, since the plans are in the log."""

from collections.abc import Iterator

from msgspec.structs import replace

from stonefall.puzzle.marks import Changes
from stonefall.race import events as ev
from stonefall.race.apply import apply
from stonefall.race.rules.play import solves
from stonefall.race.state.derived import landing_of
from stonefall.race.state.feed import Tally
from stonefall.race.state.packing import packed
from stonefall.race.state.race import Race
from stonefall.race.state.room import Room

_PEN = "plan"


def planned_times(race: Race, until: int) -> list[int]:
    """Of the moves that are still to be made."""
    return sorted({at for bot in race.seats for at, _ in _waiting(race, bot, until)})


def moves_due(race: Race, now: int, until: int) -> list[ev.Event]:
    if not race.has_bots or race.ended_at is not None:
        return []
    timed = [move for bot in race.seats for move in _moves_of(race, bot, now, until)]
    return [event for _, event in sorted(timed, key=lambda move: move[0])]


def with_plans_played_out(room: Room, events: list[ev.Event]) -> list[ev.Event]:
    """Before a race ends, the computers do what they would have done in the time that its people had."""
    end = next((place for place, event in enumerate(events) if isinstance(event, ev.Ended)), None)
    if end is None:
        return events
    for event in events[:end]:
        room = apply(room, event)
    race, ended_at = room.race, events[end].at
    assert race is not None
    is_cut_short = ended_at < race.starts_at or any(race.seats[p].has_chart for p in race.people_solving())
    until = ended_at if is_cut_short else race.deadline or ended_at
    return [*events[:end], *moves_due(race, ended_at, until), *events[end:]]


def _waiting(race: Race, bot: str, until: int) -> Iterator[tuple[int, Changes]]:
    seat = race.seats[bot]
    for ms, changes in seat.plan[seat.moves :] if seat.solving else ():
        at = race.start_of(bot) + ms
        if at > until or race.past_deadline(at):
            return
        yield at, changes


def _moves_of(race: Race, bot: str, now: int, until: int) -> Iterator[tuple[int, ev.Event]]:
    seat = race.seats[bot]
    for number, (at, wanted) in enumerate(_waiting(race, bot, until), seat.moves + 1):
        if not wanted:
            yield at, ev.Dropped(now, bot, Tally.of(landing_of(race.chart, seat.board.marks)))
            continue
        changes = seat.board.effect("mark", wanted)
        yield at, ev.Stroked(now, bot, _PEN, number, "mark", packed(changes))
        if solves(race, seat, changes):
            yield at, ev.Solved(now, bot, planned_at=at)
            return
        seat = replace(seat, board=seat.board.after("mark", changes))
