"""Coming, going and talking."""

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_lobby, require_member, require_welcome
from stonefall.race.rules.play import withdrawal
from stonefall.race.rules.upkeep import active_players
from stonefall.race.state.room import Room
from stonefall.race.text import tidy, told_apart
from stonefall.race.views.sight import sight_of

CHAT_BURST = 5
CHAT_BURST_MS = 5000
_STIR_EVERY_MS = 10_000


def join(room: Room, command: cmd.Join, now: int, limits: Limits) -> list[ev.Event]:
    require_welcome(room, command.player)
    others = [member for player, member in room.members.items() if player != command.player]
    alike = sum(other.racing == command.racing for other in others)
    if command.racing and alike >= limits.max_racers:
        raise Refusal("limit", f"This room is full at {limits.max_racers} racers. You can still watch.")
    if not command.racing and alike >= limits.max_spectators:
        raise Refusal("limit", f"This room is full at {limits.max_spectators:,} spectators.")

    name = told_apart(tidy(command.name, "name", limits.max_name_length), (other.name for other in others))
    events: list[ev.Event] = [ev.Joined(now, command.player, name, command.racing)]
    if room.host is None or command.player == room.maker:
        events.append(ev.HostChanged(now, command.player))
    return events


def leave(room: Room, command: cmd.Leave, now: int, limits: Limits) -> list[ev.Event]:
    require_member(room, command.player)
    events = [*withdrawal(room, command.player, now, "left"), ev.Left(now, command.player)]
    if command.player == room.host:
        heirs = (*active_players(room, now, limits), *room.members)
        events.append(ev.HostChanged(now, next((heir for heir in heirs if heir != command.player), None)))
    return events


def set_ready(room: Room, command: cmd.SetReady, now: int, _: Limits) -> list[ev.Event]:
    member = require_member(room, command.player)
    require_lobby(room)
    if not member.racing:
        raise Refusal("not-seated", "You are only watching. Take a seat first.")
    return [ev.Readied(now, command.player, command.ready)] if member.ready != command.ready else []


def say(room: Room, command: cmd.Say, now: int, limits: Limits) -> list[ev.Event]:
    require_member(room, command.player)
    text = tidy(command.text, "chat line", limits.max_chat_length)
    recent = (remark.line for remark in room.chat if remark.line.at > now - CHAT_BURST_MS)
    if sum(line.player == command.player for line in recent) >= CHAT_BURST:
        raise Refusal("too-fast", f"Chat takes {CHAT_BURST} lines in {CHAT_BURST_MS // 1000} seconds.")
    return [ev.Said(now, command.player, text, sight_of(room, command.player, now))]


def stir(room: Room, command: cmd.Stir, now: int, _: Limits) -> list[ev.Event]:
    member = require_member(room, command.player)
    return [ev.Stirred(now, command.player)] if now - member.active_at >= _STIR_EVERY_MS else []
