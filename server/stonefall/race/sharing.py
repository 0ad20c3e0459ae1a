"""What a stroke or a vote does to a shared board."""

from msgspec.structs import replace

from stonefall.puzzle.marks import Changes
from stonefall.race.events import RestartVoted, Stroked
from stonefall.race.state.race import Race
from stonefall.race.state.shared_board import RESTART_PEN, RestartVote, SharedBoard

VOTE_MS = 30_000


def shown_to_teammates(race: Race, event: Stroked, changes: Changes) -> Race:
    """`race` has the stroke on its author's seat already."""
    shared, seats = race.shared_boards[race.shared[event.player]], dict(race.seats)
    if event.pen == RESTART_PEN:
        return _restarted(race, shared)
    for mate in (member for member in shared.members if member != event.player):
        overwritten = {slot for slot, _ in changes if shared.authors[slot] == mate}
        seats[mate] = replace(
            seats[mate], board=seats[mate].board.following(seats[event.player].board, overwritten)
        )
    authors = list(shared.authors)
    for slot, _ in changes:
        authors[slot] = event.player
    return _with_board(
        replace(race, seats=seats), event.player, SharedBoard(shared.members, tuple(authors), shared.restart)
    )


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
    unwritten = SharedBoard(shared.members, (None,) * len(shared.authors))
    return _with_board(replace(race, seats=seats), shared.members[0], unwritten)


def _with_board(race: Race, player: str, board: SharedBoard) -> Race:
    boards = list(race.shared_boards)
    boards[race.shared[player]] = board
    return replace(race, shared_boards=tuple(boards))
