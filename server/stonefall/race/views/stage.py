"""What a screen gets that everyone in a hall can see, whoever's browser it is."""

from dataclasses import dataclass, replace

from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room
from stonefall.race.views.sight import sight_of
from stonefall.race.views.view import View, view_of


@dataclass(frozen=True, slots=True)
class Stage:
    """A viewer that is nobody: it has no seat, and is no one's presence."""

    opener: str | None
    """Whose browser it is. A chart that it shows counts as seen by them."""
    wants_boards: bool


def sight_of_stage(room: Room, stage: Stage, now: int) -> Sight:
    """Never more than a stranger's, and on the same timeline."""
    sight = sight_of(room, None, now)
    if stage.wants_boards and not room.is_racer(stage.opener):
        return sight
    return Sight.DELAYED_COUNTS if sight == Sight.DELAYED else Sight.WAITING


def delayed_counts_view(room: Room, now: int, past: Room | None) -> View:
    """It has no chat either, since delayed spectators talk about the boards."""
    return replace(view_of(room, Sight.DELAYED, now, past), drawing=None, boards={}, chat=())
