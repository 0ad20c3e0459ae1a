"""What a seated racer does."""

from collections.abc import Collection

from msgspec.structs import replace

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, Changes, Marks
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules import stretch
from stonefall.race.state.derived import faults_of, landing_of
from stonefall.race.state.feed import Tally
from stonefall.race.state.packing import packed
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.results import Reason
from stonefall.race.state.room import Room
from stonefall.race.teams.sharing import as_its_maker_saw_it

_CELLS_A_MOVE = 10
"""What storing any move costs, in the same measure as its cells."""


def deliver(room: Room, command: cmd.Deliver, now: int, _: Limits) -> list[ev.Event]:
    if room.race is None or command.round != room.round or room.phase(now) != "racing":
        return []
    race = room.race
    waiting = (player for player, seat in race.seats.items() if seat.solving and not seat.has_chart)
    racers = tuple(player for player in waiting if player in command.players and now >= race.start_of(player))
    return [ev.Delivered(now, racers)] if racers else []


def stroke(room: Room, command: cmd.Stroke, now: int, limits: Limits) -> list[ev.Event]:
    race, seat = seated(room, command)
    expected = seat.pens.get(command.pen, 0) + 1
    if command.seq < expected:
        return []
    require_solving(room, seat, now)
    require_moves_left(race, seat, limits)
    if command.seq > expected:
        raise Refusal("out-of-order", f"Stroke {command.seq} came, but stroke {expected} is next.")
    _require_legal(race, command)

    if command.player in race.shared:
        shared = race.shared_boards[race.shared[command.player]]
        changes, agreed = as_its_maker_saw_it(shared, seat.board, command)
    else:
        changes, agreed = seat.board.effect(command.action, command.changes), ()
    stroked = ev.Stroked(
        now,
        command.player,
        command.pen,
        command.seq,
        command.action,
        packed(changes),
        packed(agreed) if agreed else None,
    )
    # A change decides two cells at most, so nearly every stroke is known not to fill the board.
    cells = len(race.drawing.cells)
    if seat.board.decided + 2 * len(changes) < cells:
        return [stroked]
    board = seat.board.after("mark", changes)
    if board.decided < cells:
        return [stroked]
    if not faults_of(race.chart, board.marks):
        team = race.on_board_of(command.player)
        solvers = [player for player in team if race.seats[player].solving and race.seats[player].has_chart]
        # Whoever of the team never came has nothing left to come for.
        absent = (player for player in team if race.seats[player].solving and player not in solvers)
        return [
            stroked,
            *(ev.Solved(now, player) for player in sorted(solvers, key=command.player.__ne__)),
            *(ev.GaveUp(now, player) for player in absent),
            *(_end_if_last(race, team, now) or stretch.on_finish(room, now)),
        ]
    # Mending a board that stays full is all one attempt.
    return [replace(stroked, fails=seat.board.decided < cells and not race.drawing.can_drop)]


def solves(race: Race, seat: Seat, changes: Changes) -> bool:
    board = seat.board.after("mark", changes)
    return board.decided == len(race.drawing.cells) and not faults_of(race.chart, board.marks)


def drop(room: Room, command: cmd.Drop, now: int, limits: Limits) -> list[ev.Event]:
    race, seat = seated(room, command)
    require_solving(room, seat, now)
    require_moves_left(race, seat, limits)
    if not race.drawing.can_drop:
        raise Refusal("bad-message", "This genre has no drop.")
    return [ev.Dropped(now, command.player, Tally.of(landing_of(race.chart, seat.board.marks)))]


def take_hint(room: Room, command: cmd.TakeHint, now: int, _: Limits) -> list[ev.Event]:
    require_solving(room, seated(room, command)[1], now)
    if not room.hints_allowed:
        raise Refusal("wrong-phase", "Hints are for solo play only.")
    return [ev.Hinted(now)] if room.solo and room.solo.why_practice != "hint" else []


def make_practice(room: Room, command: cmd.MakePractice, now: int, _: Limits) -> list[ev.Event]:
    timed = room.solo and not room.solo.practice and room.under_way(now)
    return [ev.MadePractice(now, command.why)] if timed else []


def choose_rival(room: Room, command: cmd.ChooseRival, now: int, _: Limits) -> list[ev.Event]:
    if room.solo is None or not room.under_way(now):
        raise Refusal("wrong-phase", "That attempt has just ended. Try again.")
    return [ev.RivalChosen(now, command.run)] if room.solo.against(command.run) != room.solo else []


def give_up(room: Room, command: cmd.GiveUp, now: int, _: Limits) -> list[ev.Event]:
    require_solving(room, seated(room, command)[1], now)
    return withdrawal(room, command.player, now)


def withdrawal(room: Room, player: str, now: int, reason: Reason | None = None) -> list[ev.Event]:
    if not (room.race and room.is_solving(player, now)):
        return []
    return [ev.GaveUp(now, player, reason), *_end_if_last(room.race, (player,), now)]


def _end_if_last(race: Race, stopping: Collection[str], now: int) -> list[ev.Event]:
    """Nobody waits for a computer."""
    return [] if set(race.people_solving()).difference(stopping) else [ev.Ended(now)]


def seated(
    room: Room,
    command: cmd.Stroke | cmd.Drop | cmd.TakeHint | cmd.Pause | cmd.GiveUp | cmd.VoteOnRestart | cmd.React,
) -> tuple[Race, Seat]:
    if room.race is None or command.round != room.round:
        raise Refusal("wrong-phase", f"Round {command.round} is not being raced.")
    if command.player not in room.race.seats:
        raise Refusal("not-seated", "You have no seat in this race.")
    return room.race, room.race.seats[command.player]


def require_solving(room: Room, seat: Seat, now: int) -> None:
    phase = room.phase(now)
    if phase == "countdown":
        raise Refusal("wrong-phase", "The race has not started yet.")
    if phase == "finished" or not seat.solving:
        raise Refusal("wrong-phase", "Your race is over.")
    if seat.starts_at and now < seat.starts_at:
        raise Refusal("wrong-phase", "Others have a head start, and your race has not started yet.")
    # Otherwise someone who knew the answer could finish before their sight of the chart is on record.
    if not seat.has_chart:
        raise Refusal("wrong-phase", "The chart has not reached you yet. Wait for your seat.")


def require_moves_left(race: Race, seat: Seat, limits: Limits) -> None:
    if seat.moves >= limits.max_strokes:
        raise Refusal("limit", f"A seat takes at most {limits.max_strokes:,} strokes and drops.")
    # Equal shares, so that nobody can use up what a rival needs.
    most = min(limits.max_seat_cells, limits.max_round_cells // len(race.seats))
    if seat.cells_moved + _CELLS_A_MOVE * seat.moves >= most:
        raise Refusal("limit", f"In this race a seat's strokes and drops can cover {most:,} cells in all.")


def _require_legal(race: Race, command: cmd.Stroke) -> None:
    if not command.changes if command.action == "mark" else command.changes and command.seen is None:
        raise Refusal(
            "bad-stroke", "A mark sets at least one slot; undo and redo set none, unless with `seen`."
        )
    if len(dict(command.changes)) < len(command.changes):
        raise Refusal("bad-stroke", "A stroke sets each slot once at most.")
    _require_fitting(race.drawing, command.changes)


def require_whole_board(drawing: Drawing, marks: Marks) -> None:
    """For a board that was marked outside any room."""
    if len(marks) != len(drawing.slots):
        raise Refusal("bad-stroke", f"This chart has {len(drawing.slots)} slots, and not {len(marks)}.")
    _require_fitting(drawing, tuple(enumerate(marks)))


def _require_fitting(drawing: Drawing, changes: Changes) -> None:
    highest = drawing.slots
    for slot, value in changes:
        if not 0 <= slot < len(highest):
            raise Refusal("bad-stroke", f"There is no slot {slot}; the last is {len(highest) - 1}.")
        if not 0 <= value <= highest[slot]:
            raise Refusal("bad-stroke", f"Slot {slot} takes 0 to {highest[slot]}, and not {value}.")
        if value in (DARK, WHITE) and slot in drawing.unshaded:
            raise Refusal("bad-stroke", f"Slot {slot} takes a digit, and cannot be shaded.")
        if drawing.given[slot] not in (UNDECIDED, value):
            raise Refusal("bad-stroke", f"Slot {slot} is given, and cannot be changed.")
