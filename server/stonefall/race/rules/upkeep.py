"""What happens with nobody asking: presence, racers who have gone, and a host who has gone quiet."""

from collections.abc import Iterator

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.rules.closing import closes_at
from stonefall.race.rules.opponents import moves_due
from stonefall.race.state.members import Attendance
from stonefall.race.state.room import Room

# A process that has only just started may be missing from the list of the living that a Tick carries.
_NEW_NODE_GRACE_MS = 3000


def report_presence(room: Room, command: cmd.ReportPresence, now: int, _: Limits) -> list[ev.Event]:
    before = room.attendance.get(command.node, Attendance())
    players = command.players.intersection(room.members)
    if (players, command.spectators) == (before.players, before.spectators):
        return []
    arrived, departed = sorted(players - before.players), sorted(before.players - players)
    changed = ev.PresenceChanged(now, command.node, tuple(arrived), tuple(departed), command.spectators)
    return [changed, ev.HostChanged(now, room.maker)] if room.maker in arrived else [changed]


def erase(room: Room, command: cmd.Erase, now: int, _: Limits) -> list[ev.Event]:
    return [ev.Erased(now, command.player)]


def tick(room: Room, command: cmd.Tick, now: int, limits: Limits) -> list[ev.Event]:
    return [*(moves_due(room.race, now, now) if room.race else ()), *_chores(room, command, now, limits)]


def _chores(room: Room, command: cmd.Tick, now: int, limits: Limits) -> list[ev.Event]:
    dead: list[ev.Event] = [
        ev.PresenceChanged(now, node, (), tuple(sorted(attendance.players)), 0)
        for node, attendance in room.attendance.items()
        if command.living_nodes is not None
        and node not in command.living_nodes
        and now - attendance.reported_at > _NEW_NODE_GRACE_MS
    ]
    closing = closes_at(room)
    if room.race and closing is not None and now >= closing:
        gone = [player for player in room.race.people_solving() if room.race.seats[player].has_chart]
        return [*(ev.GaveUp(now, player, "left") for player in gone), ev.Ended(now)]
    if dead or room.host is None or _host_holds_on(room, room.host, now, limits):
        return dead
    heir = next(active_players(room, now, limits), None)
    return [ev.HostChanged(now, heir, stands_in=not room.online(room.host))] if heir else []


def active_players(room: Room, now: int, limits: Limits) -> Iterator[str]:
    """Racers before watchers, and then in the order in which they joined."""
    players = sorted(room.members, key=lambda player: not room.members[player].racing)
    return (player for player in players if room.online(player) and not _idle(room, player, now, limits))


def _host_holds_on(room: Room, host: str, now: int, limits: Limits) -> bool:
    if room.online(host):
        return not _idle(room, host, now, limits)
    return now - room.members[host].seen_at < limits.host_away_ms


def _idle(room: Room, player: str, now: int, limits: Limits) -> bool:
    return not room.under_way(now) and now - room.members[player].active_at >= limits.host_idle_ms
