"""Chat lines, with how much their authors could see."""

from dataclasses import dataclass
from enum import IntEnum

REMOVED_TEXT = "(removed)"


class Sight(IntEnum):
    """How much of other people's boards a viewer gets. The numbers are stored."""

    DELAYED_COUNTS = -2
    """As `WAITING`, but as late as `DELAYED`."""
    WAITING = -1
    """Not even the chart: while others have a head start, or on a stage that shows only standings."""
    COUNTS = 0
    DELAYED = 1
    FULL = 2
    SHOWN = 3
    """The boards that their racers have chosen to show. It is less than `FULL`."""

    def covers(self, other: "Sight") -> bool:
        """Whether this shows every board that `other` does."""
        return self in (Sight.FULL, other) or other <= Sight.COUNTS


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int
    player: str
    name: str
    text: str
    at: int


@dataclass(frozen=True, slots=True)
class Remark:
    line: ChatLine
    round: int
    sight: Sight
    """What the author could see when writing it."""
    team: int | None = None
    """Only this team hears it."""
