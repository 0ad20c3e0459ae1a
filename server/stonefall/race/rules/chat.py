"""Talking, and the host's say over it."""

from dataclasses import replace

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_host, require_member
from stonefall.race.state.chat import REMOVED_TEXT, Sight
from stonefall.race.state.room import Room
from stonefall.race.text import tidy
from stonefall.race.views.sight import sight_of

CHAT_BURST = 5
CHAT_BURST_MS = 5000


def say(room: Room, command: cmd.Say, now: int, limits: Limits) -> list[ev.Event]:
    require_member(room, command.player)
    if not room.options.chat:
        raise Refusal("muted", "The host has turned chat off.")
    text = tidy(command.text, "chat line", limits.max_chat_length)
    recent = (remark.line for remark in room.chat if remark.line.at > now - CHAT_BURST_MS)
    if sum(line.player == command.player for line in recent) >= CHAT_BURST:
        raise Refusal("too-fast", f"Chat takes {CHAT_BURST} lines in {CHAT_BURST_MS // 1000} seconds.")
    team = room.team_of(command.player) if command.to_team else None
    if command.to_team and team is None:
        raise Refusal("not-seated", "You are in no team.")
    return [ev.Said(now, command.player, text, max(Sight.COUNTS, sight_of(room, command.player, now)), team)]


def allow(room: Room, command: cmd.AllowChat, now: int, _: Limits) -> list[ev.Event]:
    """Unlike the other options, it can change during a race."""
    require_host(room, command.player)
    options = replace(room.options, chat=command.allowed)
    return [ev.Configured(now, options, None)] if options != room.options else []


def delete_line(room: Room, command: cmd.DeleteLine, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    for said in room.chat:
        if said.line.id == command.line and said.team in (None, room.team_of(command.player)):
            return [ev.LineDeleted(now, command.line)] if said.line.text != REMOVED_TEXT else []
    raise Refusal("not-found", "That line is not in the chat.")


def strike_line(room: Room, command: cmd.StrikeLine, now: int, _: Limits) -> list[ev.Event]:
    is_there = any((said.line.id, said.line.player) == (command.line, command.author) for said in room.chat)
    return [ev.LineDeleted(now, command.line)] if is_there else []
