"""What a room tells its viewers. `web/wire` serialises these as they are, so their fields are public."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.genre import Fault, Landing
from stonefall.puzzle.marks import Changes
from stonefall.race.board import Action, Board
from stonefall.race.refusal import Code
from stonefall.race.state import ChatLine, Happening
from stonefall.race.view import BoardView, Progress, RoomView, View


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class OwnSeat:
    round: int
    board: Board
    pens: Mapping[str, int]
    faults: tuple[Fault, ...]
    type: Literal["seat"] = "seat"


@dataclass(frozen=True, slots=True)
class Ack:
    """A stroke is stored. Every tab of the racer gets it; a repeat is answered with no changes."""

    pen: str
    seq: int
    action: Action
    changes: Changes
    faults: tuple[Fault, ...]
    type: Literal["ack"] = "ack"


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


Notice = Update | OwnSeat | Ack | OwnDrop | Storage | Refused


def update_between(before: View | None, after: View, now: int) -> Update | None:
    if before is None or before.room.round != after.room.round:
        return Update(
            now, True, after.room, after.drawing, after.racers, after.boards, after.chat, after.feed
        )
    heard = {line.id for line in before.chat}
    room = after.room if after.room != before.room else None
    drawing = after.drawing if before.drawing is None else None
    racers = {player: new for player, new in after.racers.items() if before.racers.get(player) != new}
    boards = {player: new for player, new in after.boards.items() if before.boards.get(player) != new}
    chat = tuple(line for line in after.chat if line.id not in heard)
    last_told = before.feed[-1].id if before.feed else 0
    feed = tuple(happening for happening in after.feed if happening.id > last_told)
    if not (room or drawing or racers or boards or chat or feed):
        return None
    return Update(now, False, room, drawing, racers, boards, chat, feed)
