"""A club's room is used again and again, by people who come and go."""

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.picks import pick_after
from stonefall.race.rules.hosting import is_around
from stonefall.race.rules.membership import departure
from stonefall.race.state.room import Room


def welcome(room: Room, command: cmd.Welcome, now: int, limits: Limits) -> list[ev.Event]:
    """Whoever comes to a deserted room finds an empty lobby, and not the last results and an absent host."""
    events: list[ev.Event] = [ev.Readmitted(now, command.player)] if command.player in room.removed else []
    if is_deserted(room, now, limits):
        if room.race:
            events.append(ev.RoundOpened(now, pick_after(room.pick, room.options.rotate)))
        events += [ev.Left(now, player) for player in room.members]
        if room.host:
            events.append(ev.HostChanged(now, None))
    return events


def show_out(room: Room, command: cmd.ShowOut, now: int, limits: Limits) -> list[ev.Event]:
    """Also for someone who only watches, since it is what closes their sockets."""
    if command.player in room.removed:
        return []
    return departure(room, ev.Left(now, command.player, removed=True), limits)


def is_deserted(room: Room, now: int, limits: Limits) -> bool:
    return not (room.under_way(now) or any(is_around(room, player, now, limits) for player in room.members))
