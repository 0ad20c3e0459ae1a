"""What a room tells its viewers. The socket encodes these as they are, so their fields are public.

They are dataclasses so that each is defined once: pydantic gives their schema, and msgspec encodes them.
Those made at every stroke, here and in `view`, are not frozen: that would triple the cost of making them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.faults import Fault
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Changes
from stonefall.race.refusal import Code
from stonefall.race.state.board import Action, BoardState
from stonefall.race.state.chat import ChatLine, Sight
from stonefall.race.state.feed import Happening
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import RestartVote
from stonefall.race.views.moves import Moves
from stonefall.race.views.optional import left_out
from stonefall.race.views.view import (
    BoardView,
    Person,
    Progress,
    RoomView,
    View,
    audible,
    board_in,
    progress_in,
)

_Part = TypeVar("_Part")
_Line = TypeVar("_Line", ChatLine, Happening)


@dataclass(frozen=True, slots=True)
class WatcherChanges:
    """Take out those who `left`. Then each of `changed` replaces the one with its id, or else goes last."""

    left: tuple[str, ...]
    changed: tuple[Person, ...]
    spectators: int


@dataclass(slots=True)
class Update:
    """The parts of a view that changed. With `reset`, the whole view."""

    now: int
    reset: bool
    room: RoomView | None
    drawing: Drawing | None
    racers: Mapping[str, Progress]
    boards: Mapping[str, BoardView]
    chat: tuple[ChatLine, ...]
    feed: tuple[Happening, ...]
    type: Literal["update"] = "update"
    watchers: WatcherChanges = left_out()  # noqa: RUF009 - it gives a field


@dataclass(frozen=True, slots=True)
class OwnSeat:
    round: int
    board: BoardState
    pens: Mapping[str, int]
    faults: tuple[Fault, ...]
    type: Literal["seat"] = "seat"
    version: int | None = None
    """Of a shared board, for the `seen` of a stroke."""


@dataclass(slots=True)
class Ack:
    """A stroke is stored. Every tab of the racer gets it; a repeat is answered with no changes."""

    pen: str
    seq: int
    action: Action
    changes: Changes
    faults: tuple[Fault, ...]
    type: Literal["ack"] = "ack"
    by: str = left_out()
    """A teammate who made it on a shared board, or who completed the vote to restart."""
    version: int = left_out()
    """Of a shared board, after this stroke."""


@dataclass(frozen=True, slots=True)
class Cursor:
    player: str
    cell: int | None
    type: Literal["cursor"] = "cursor"


@dataclass(frozen=True, slots=True)
class TeamNews:
    """What only one team knows."""

    chat: tuple[ChatLine, ...]
    restart: RestartVote | None
    authors: tuple[str | None, ...]
    """Who last wrote each slot of a shared board."""
    type: Literal["team"] = "team"


@dataclass(frozen=True, slots=True)
class OwnDrop:
    landing: Landing
    type: Literal["dropped"] = "dropped"


@dataclass(frozen=True, slots=True)
class Storage:
    """While storage is down, requests wait on the server."""

    up: bool
    type: Literal["storage"] = "storage"


@dataclass(frozen=True, slots=True)
class Refused:
    code: Code
    message: str
    request: str | None = None
    pen: str | None = None
    seq: int | None = None
    type: Literal["error"] = "error"


RoomMessage = Update | Moves | OwnSeat | Ack | OwnDrop | Cursor | TeamNews | Storage | Refused


def team_news(room: Room, player: str, sight: Sight) -> TeamNews:
    team, shared = room.team_of(player), room.race.shared_board(player) if room.race else None
    chat = audible(room, sight, team) if team else ()
    return TeamNews(chat, shared.restart, shared.authors) if shared else TeamNews(chat, None, ())


def update_between(before: View | None, after: View, now: int) -> Update | None:
    if before is None or _takes_away(before, after):
        whole = Update(
            now, True, after.room, after.drawing, after.racers, after.boards, after.chat, after.feed
        )
        whole.watchers = WatcherChanges((), after.watchers, after.room.spectators)
        return whole
    spectators = after.room.spectators
    is_recounted = spectators != before.room.spectators
    told = replace(before.room, spectators=spectators) if is_recounted else before.room
    room = None if after.room == told else after.room
    drawing = after.drawing if before.drawing is None else None
    racers, boards = _changed(before.racers, after.racers), _changed(before.boards, after.boards)
    chat, feed = _new_lines(before.chat, after.chat), _new_lines(before.feed, after.feed)
    update = Update(now, False, room, drawing, racers, boards, chat, feed)
    if is_recounted or before.watchers != after.watchers:
        update.watchers = _watcher_changes(before.watchers, after.watchers, spectators)
    elif not (room or drawing or racers or boards or chat or feed):
        return None
    return update


def advance(view: View, room: Room, movers: Iterable[str], now: int) -> Update | None:
    """Brings `view` up to date in place, after nothing but strokes and drops, and gives what changed."""
    race, racers, boards = room.race, {}, {}
    if race is None:
        return None
    for player in movers:
        was, racer = view.racers[player], progress_in(view, race, player)
        # The first test nearly always settles it, and is much the quicker.
        if racer.active_at != was.active_at or racer != was:
            view.racers[player] = racers[player] = racer
        if player in view.boards and (board := board_in(view, race, player)) != view.boards[player]:
            view.boards[player] = boards[player] = board
    feed, view.feed = _new_lines(view.feed, race.feed), race.feed
    return Update(now, False, None, None, racers, boards, (), feed) if racers or boards or feed else None


def _takes_away(before: View, after: View) -> bool:
    """Only a reset can do that."""
    return before.room.round != after.room.round or not (
        before.boards.keys() <= after.boards.keys() and before.racers.keys() <= after.racers.keys()
    )


def _watcher_changes(
    before: tuple[Person, ...], after: tuple[Person, ...], spectators: int
) -> WatcherChanges:
    left, changed, kept = [], [], 0
    for old in before:
        new = after[kept] if kept < len(after) else None
        if new is None or new.id != old.id:
            left.append(old.id)
            continue
        kept += 1
        if new is not old and new != old:
            changed.append(new)
    return WatcherChanges(tuple(left), (*changed, *after[kept:]), spectators)


def _changed(before: Mapping[str, _Part], after: Mapping[str, _Part]) -> dict[str, _Part]:
    # Most parts are the very same objects, which is quicker to see than equality.
    return {key: new for key, new in after.items() if (old := before.get(key)) is not new and old != new}


def _new_lines(before: tuple[_Line, ...], after: tuple[_Line, ...]) -> tuple[_Line, ...]:
    if after is before:
        return ()
    told = {line.id for line in before}
    return tuple(line for line in after if line.id not in told)
