"""The whole of a room."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from stonefall.race.state.chat import Remark
from stonefall.race.state.members import Attendance, Member
from stonefall.race.state.options import Options
from stonefall.race.state.origin import Club, Managed, Origin, Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.results import Outcome, Series

Phase = Literal["lobby", "countdown", "racing", "finished"]


class Room(Struct, frozen=True):
    code: str
    pick: Pick
    options: Options = Options()
    solo: Solo | None = None
    picks_made: int = 0
    maker: str | None = None
    """Hosts on joining or coming back: whoever made the room, or a host who was replaced while away."""
    host: str | None = None
    members: Mapping[str, Member] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()
    erased: Mapping[str, int] = field(default_factory=dict)
    """Whose name has been taken out, and up to which round."""
    attendance: Mapping[str, Attendance] = field(default_factory=dict)
    chat: tuple[Remark, ...] = ()
    round: int = 1
    series: Series | None = None
    """Once a round of it has been played."""
    race: Race | None = None
    outcomes: tuple[Outcome, ...] = ()
    """Of the rounds that are not sealed yet, and of the last one that is. The store has them all."""
    delayed_round: int = 0
    """The last round that ended with its spectators behind."""
    delayed_until: int = 0
    """When they will have seen it out."""
    managed: Managed | None = None
    showing: frozenset[str] = frozenset()
    """Who has chosen to show their board to spectators. It outlasts rounds, and leaving."""
    club: Club | None = None
    coming: tuple[Pick, ...] = ()
    """The charts of the next rounds, in order. No view has them."""

    @property
    def origin(self) -> Origin | None:
        return self.solo.origin if self.solo else None

    @property
    def hints_allowed(self) -> bool:
        return self.solo is not None

    @property
    def delay_ms(self) -> int:
        return self.options.delay_s * 1000 if self.options.visibility == "delayed" else 0

    def phase(self, now: int) -> Phase:
        if self.race is None:
            return "lobby"
        if self.race.ended_at is not None or self.race.past_deadline(now):
            return "finished"
        return "countdown" if now < self.race.starts_at else "racing"

    def outcome(self, round_number: int) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.round == round_number), None)

    def under_way(self, now: int) -> bool:
        return self.phase(now) in ("countdown", "racing")

    def online(self, player: str) -> bool:
        return any(player in attendance.players for attendance in self.attendance.values())

    def seat(self, player: str | None) -> Seat | None:
        return self.race.seats.get(player) if self.race and player else None

    def is_solving(self, player: str, now: int) -> bool:
        """Has a board in a race that is under way."""
        seat = self.seat(player)
        return seat is not None and seat.solving and self.under_way(now)

    @property
    def spectators(self) -> int:
        return sum(attendance.spectators for attendance in self.attendance.values())

    def team_of(self, player: str | None) -> int | None:
        """In a race, only a seat has one."""
        holder = self.seat(player) if self.race else self.members.get(player or "")
        return holder.team if holder else None

    def is_racer(self, player: str | None) -> bool:
        member = self.members.get(player or "")
        return self.seat(player) is not None or (member is not None and member.racing)


def race_id(code: str, round_number: int) -> str:
    return f"{code}:{round_number}"
