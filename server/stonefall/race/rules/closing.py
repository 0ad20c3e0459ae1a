"""When a race ends early because all who are still solving have gone."""

from stonefall.race.state.room import Room

GRACE_MS = 60_000


def closes_at(room: Room) -> int | None:
    """None while one of them is connected, and if nobody is kept waiting."""
    race = room.race
    if race is None or race.ended_at is not None or race.deadline is None:
        return None
    if room.managed and room.managed.waits_for_absent:
        return None
    solving = race.people_solving()
    if not solving or any(map(room.online, solving)):
        return None
    if not room.attendance and not any(
        seat.has_chart and not (seat.solving or seat.bot) for seat in race.seats.values()
    ):
        return None
    closing = max(race.starts_at, *(room.members[player].seen_at for player in solving)) + GRACE_MS
    return closing if closing < race.deadline else None
