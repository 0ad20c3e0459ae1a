"""What a stroke or a vote does to a shared board."""

from msgspec.structs import replace

from stonefall.puzzle.marks import UNDECIDED, Changes
from stonefall.race.commands import Stroke
from stonefall.race.events import RestartVoted, Stroked
from stonefall.race.state.board import Board
from stonefall.race.state.race import Race
from stonefall.race.state.shared_board import RESTART_PEN, RestartVote, SharedBoard

VOTE_MS = 30_000


def as_its_maker_saw_it(shared: SharedBoard, board: Board, stroke: Stroke) -> tuple[Changes, Changes]:
    """What a stroke changes, and the teammates' marks that it agrees with.

    It spares each slot that a teammate has written since its maker last heard of the board. A mark that two
    have made is both of theirs, so that neither's undo takes it away.
    """
    player, writings = stroke.player, shared.writings
    seen = shared.version if stroke.seen is None else stroke.seen
    wanted = tuple(change for change in stroke.changes if writings[change[0]].by_others(player) <= seen)
    if stroke.action != "mark":
        # Teammates may have emptied the stroke that its maker saw on top, and left an earlier one there.
        top = board.effect(stroke.action, ())
        return top if not stroke.changes or dict(top).keys() & dict(wanted).keys() else (), ()
    if stroke.own:
        return board.effect("mark", tuple(c for c in wanted if writings[c[0]].author == player)), ()
    agreed = tuple(
        (slot, value)
        for slot, value in stroke.changes
        if value == board.marks[slot] != UNDECIDED and writings[slot].author not in (None, player)
    )
    return board.effect("mark", wanted), agreed


def shown_to_teammates(race: Race, event: Stroked) -> Race:
    """`race` has the stroke on its author's seat already."""
    shared, seats = race.shared_boards[race.shared[event.player]], dict(race.seats)
    slots = [slot for slot, _ in event.all_written()]
    if event.pen == RESTART_PEN:
        return _restarted(race, shared.written(None, slots))
    for mate in (member for member in shared.members if member != event.player):
        overwritten = {slot for slot in slots if shared.writings[slot].author == mate}
        seats[mate] = replace(
            seats[mate], board=seats[mate].board.following(seats[event.player].board, overwritten)
        )
    return _with_board(replace(race, seats=seats), event.player, shared.written(event.player, slots))


def with_vote(race: Race, event: RestartVoted) -> Race:
    shared = race.shared_boards[race.shared[event.player]]
    agreed = shared.agreed_to_restart(event.at)
    until = shared.restart.until if agreed and shared.restart else event.at + VOTE_MS
    vote = RestartVote((*agreed, event.player), until) if event.agree else None
    return _with_board(race, event.player, replace(shared, restart=vote))


def _restarted(race: Race, shared: SharedBoard) -> Race:
    """All agreed to it, so it is in nobody's history, and no one member can bring an earlier mark back."""
    blank = race.seats[shared.members[0]].board.showing(race.drawing.given)
    seats = {**race.seats, **{member: replace(race.seats[member], board=blank) for member in shared.members}}
    return _with_board(replace(race, seats=seats), shared.members[0], replace(shared, restart=None))


def _with_board(race: Race, player: str, board: SharedBoard) -> Race:
    boards = list(race.shared_boards)
    boards[race.shared[player]] = board
    return replace(race, shared_boards=tuple(boards))
