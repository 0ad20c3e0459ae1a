"""A seat goes on after its racer was removed, or under their new id."""

import dataclasses

from msgspec.structs import replace

from stonefall.race.events import Reseated
from stonefall.race.state.room import Room


def with_seat_passed(room: Room, event: Reseated) -> Room:
    race, old, new = room.race, event.player, event.to
    assert race is not None
    seat, feed = race.seats[old], race.feed
    if seat.reason == "removed":
        seat = replace(seat, gave_up_at=None, reason=None)
        feed = tuple(each for each in feed if (each.player, each.kind) != (old, "gave-up"))
    seats = dict((new, seat) if player == old else (player, own) for player, own in race.seats.items())
    feed = tuple(dataclasses.replace(each, player=new) if each.player == old else each for each in feed)
    return replace(room, race=replace(race, seats=seats, feed=feed), removed=room.removed - {old, new})
