"""A public room, as the home page lists it."""

from dataclasses import dataclass

from stonefall.race.state.chat import Sight
from stonefall.race.state.pick import Billing
from stonefall.race.state.room import Phase, Room
from stonefall.race.views.sight import sight_of


@dataclass(frozen=True, slots=True)
class Listing:
    code: str
    host: str | None
    """A name."""
    phase: Phase
    chart: Billing
    racers: int
    rated: bool


def listing_of(room: Room, now: int) -> Listing | None:
    if not room.options.public:
        return None
    present = [member for player, member in room.members.items() if room.online(player)]
    if not present:
        return None
    host = room.members[room.host].name if room.host else None
    racers = sum(member.racing for member in present)
    watched_late = room.phase(now) == "finished" and sight_of(room, None, now) == Sight.DELAYED
    phase = "racing" if watched_late else room.phase(now)
    return Listing(room.code, host, phase, room.pick.billing, racers, room.options.rated)
