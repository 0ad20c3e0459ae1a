"""Coming and going."""

from msgspec.structs import replace

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_lobby, require_member, require_welcome
from stonefall.race.rules.play import withdrawal
from stonefall.race.rules.upkeep import active_players
from stonefall.race.state.results import Reason
from stonefall.race.state.room import Room
from stonefall.race.text import tidy_name, told_apart

_REPORTED_WITHIN_MS = 5000
_ACTIVITY_EVERY_MS = 10_000

MAX_NAMED_WATCHERS = 2000
"""Everyone is sent their names, which costs the square of their number. Others can watch with no name."""

_DAY_MS = 86_400_000


def join(room: Room, command: cmd.Join, now: int, limits: Limits) -> list[ev.Event]:
    require_welcome(room, command.player)
    if room.managed:
        # It has one round, and its seats are for those whom its feature chose.
        is_welcome = room.is_racer(command.player) or command.is_invited
        command = replace(
            command, racing=command.player in room.race.seats if room.race else command.racing and is_welcome
        )
    _require_same_team_in_series(room, command)
    freed = _make_room(room, command, now, limits)
    others = (
        member.name for player, member in room.members.items() if player not in (command.player, *freed)
    )
    name = told_apart(tidy_name(command.name, limits.max_name_length), others)
    events: list[ev.Event] = [
        *(ev.Left(now, player) for player in freed),
        ev.Joined(
            now, command.player, name, command.racing, command.team if room.options.teams != "off" else None
        ),
    ]
    if not room.managed and (room.host in (None, *freed) or command.player == room.maker):
        events.append(ev.HostChanged(now, command.player))
    return events


def _require_same_team_in_series(room: Room, command: cmd.Join) -> None:
    member, scores = room.members.get(command.player), room.series.scores if room.series else ()
    moves = member and member.team and command.team not in (None, member.team)
    if moves and any(score.player == command.player for score in scores):
        raise Refusal(
            "wrong-phase",
            "Teams stay as they are in a series, unless the host shuffles them.",
        )


def _make_room(room: Room, command: cmd.Join, now: int, limits: Limits) -> list[str]:
    """In a full room, gives the member who has been gone the longest, and so loses their place."""
    alike = [
        p for p, member in room.members.items() if p != command.player and member.racing == command.racing
    ]
    most_watchers = min(limits.max_spectators, MAX_NAMED_WATCHERS)
    if len(alike) < (limits.max_racers if command.racing else most_watchers):
        return []
    if gone := [player for player in alike if has_gone(room, player, now)]:
        return [min(gone, key=lambda player: (player == room.host, room.members[player].seen_at))]
    if command.racing:
        raise Refusal("limit", f"This room is full at {limits.max_racers} racers. You can still watch.")
    raise Refusal("limit", f"This room is full at {most_watchers:,} spectators with a name.")


def has_gone(room: Room, player: str, now: int) -> bool:
    """Is not connected, and has no board in a running race."""
    member = room.members[player]
    if room.online(player) or room.is_solving(player, now):
        return False
    return member.has_departed or now - member.seen_at > _REPORTED_WITHIN_MS


def leave(room: Room, command: cmd.Leave, now: int, limits: Limits) -> list[ev.Event]:
    require_member(room, command.player)
    return departure(room, ev.Left(now, command.player), limits)


def departure(room: Room, left: ev.Left, limits: Limits) -> list[ev.Event]:
    """With all that follows from it: the race is given up, and another hosts."""
    now, player = left.at, left.player
    events = [*on_leaving(room, player, now, "left"), left]
    if player == room.host:
        heirs = (*active_players(room, now, limits), *room.members)
        events.append(ev.HostChanged(now, next((heir for heir in heirs if heir != player), None)))
    return events


def pass_on(room: Room, command: cmd.PassOn, now: int, limits: Limits) -> list[ev.Event]:
    """A managed room is left to its feature, and one that they have not used for a day is left asleep."""
    old, new, member = command.player, command.to, room.members.get(command.player)
    seat = room.seat(old) if room.under_way(now) else None
    if room.managed or member is None or not (seat or (not room.solo and now - member.seen_at < _DAY_MS)):
        return []
    if new in room.removed or (seat and (room.seat(new) or room.options.teams == "shared")):
        return leave(room, cmd.Leave(old), now, limits)
    joined = ev.Joined(now, new, member.name, member.racing, team=member.team)
    return [
        *([joined] if seat or new not in room.members else []),
        *([ev.Reseated(now, old, new)] if seat else []),
        *([ev.HostChanged(now, new)] if room.host == old else []),
        ev.Left(now, old),
    ]


def on_leaving(room: Room, player: str, now: int, reason: Reason) -> list[ev.Event]:
    """They give up, unless the room waits for the absent, and so keeps their board for their return."""
    return [] if room.managed and room.managed.waits_for_absent else withdrawal(room, player, now, reason)


def set_ready(room: Room, command: cmd.SetReady, now: int, _: Limits) -> list[ev.Event]:
    member = require_member(room, command.player)
    require_lobby(room)
    if not member.racing:
        raise Refusal("not-seated", "You are only watching. Take a seat first.")
    return [ev.Readied(now, command.player, command.ready)] if member.ready != command.ready else []


def show_board(room: Room, command: cmd.ShowBoard, now: int, _: Limits) -> list[ev.Event]:
    """At any time. It has an effect only while the room leaves the choice to its racers."""
    require_member(room, command.player)
    is_news = (command.player in room.showing) != command.shown
    return [ev.BoardShown(now, command.player, command.shown)] if is_news else []


def report_activity(room: Room, command: cmd.ReportActivity, now: int, _: Limits) -> list[ev.Event]:
    member = require_member(room, command.player)
    return [ev.WasActive(now, command.player)] if now - member.active_at >= _ACTIVITY_EVERY_MS else []
