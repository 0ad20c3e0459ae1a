"""The host's powers, and the way from one round to the next."""

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.picks import order_of, pick_after
from stonefall.race.refusal import Refusal
from stonefall.race.rules import stretch
from stonefall.race.rules.guards import (
    require_host,
    require_lobby,
    require_member,
    require_time_after_head_start,
)
from stonefall.race.rules.membership import on_leaving
from stonefall.race.rules.options import changed_options
from stonefall.race.state.room import Room


def configure(room: Room, command: cmd.Configure, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    require_lobby(room)
    options = changed_options(room.options, command.options, command.pick or room.pick)
    if options.rated and any(member.head_start_s for member in room.members.values()):
        raise Refusal("bad-message", "A race with a head start cannot be rated.")
    if options.rated and room.coming:
        raise Refusal("bad-message", "The next rounds have chosen charts, so this room cannot be rated yet.")
    if options.public and room.club:
        raise Refusal("bad-message", "A room that is only for members cannot be public.")
    return [ev.Configured(now, options, command.pick)]


def start(room: Room, command: cmd.Start, now: int, limits: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    # A second press, or a second tab.
    if room.phase(now) == "countdown" or (room.managed and room.race):
        return []
    require_lobby(room)
    racers = tuple(
        player
        for player, member in room.members.items()
        if member.racing and (member.ready or room.managed or is_around(room, player, now, limits))
    )
    if not racers:
        raise Refusal("not-seated", "Nobody has taken a seat yet.")
    chart = room.pick.chart or command.spare
    if chart is None or order_of(chart) != order_of(room.pick.billing):
        raise Refusal("bad-chart", "The choice of chart has just changed. Start again.")
    plans = command.plans or cmd.Plans(chart, (), ())
    if (plans.chart, plans.levels) != (chart, room.options.bots):
        raise Refusal("bad-chart", "The chart or the computers have just changed. Start again.")
    require_time_after_head_start(room, max(room.members[player].head_start_s for player in racers))
    starts_at = now + limits.countdown_ms if command.at is None else max(now, command.at)
    deadline = command.deadline or starts_at + room.options.time_limit_s * 1000
    return [ev.Started(now, chart, starts_at, deadline, racers, awaits_delivery=True, plans=plans.each)]


def end(room: Room, command: cmd.End, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    can_end = room.under_way(now) if room.managed else room.phase(now) == "racing"
    if command.round != room.round or not can_end:
        raise Refusal("wrong-phase", "That race is not running.")
    _require_unrated(room)
    return [ev.Ended(now)]


def remove(room: Room, command: cmd.Remove, now: int, _: Limits) -> list[ev.Event]:
    _require_other_member(room, command)
    withdrawn = on_leaving(room, command.target, now, "removed")
    if withdrawn:
        _require_unrated(room)
    more_time = stretch.on_removal(room, command.target, now)
    return [*withdrawn, *more_time, ev.Left(now, command.target, removed=True)]


def reseat(room: Room, command: cmd.Reseat, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    old, new, seat = command.target, command.to, room.seat(command.target)
    if not (room.managed and seat and room.under_way(now)) or (new != old and room.seat(new)):
        raise Refusal("wrong-phase", "That seat is not in a running race, or its new holder has one.")
    gone = [ev.Left(now, old)] if new != old and old in room.members else []
    return [ev.Joined(now, new, seat.name, True), ev.Reseated(now, old, new), *gone]


def hand_over(room: Room, command: cmd.HandOver, now: int, _: Limits) -> list[ev.Event]:
    _require_other_member(room, command)
    return [ev.HostChanged(now, command.target)]


def rematch(room: Room, command: cmd.Rematch, now: int, limits: Limits) -> list[ev.Event]:
    """Names the round that it follows, so any number of presses open one round."""
    member = require_member(room, command.player)
    if room.managed:
        raise Refusal("wrong-phase", "This room has one round only.")
    ready = [ev.Readied(now, command.player, True)] if member.racing else []
    if command.round < room.round:
        watched = room.outcome(room.delayed_round)
        lingers = watched and watched.shown_at <= now < room.delayed_until and not member.racing
        return [*ready, *([ev.DelayEnded(now)] if lingers else [])] if room.race is None else []
    if command.round > room.round or room.phase(now) != "finished":
        raise Refusal("wrong-phase", "A rematch has to wait until the race is over.")
    gone = [
        ev.Left(now, player)
        for player in room.members
        if player not in (room.host, command.player) and not is_around(room, player, now, limits)
    ]
    pick = room.coming[0] if room.coming else pick_after(room.pick, room.options.rotate)
    return [ev.RoundOpened(now, pick), *gone, *ready]


def is_around(room: Room, player: str, now: int, limits: Limits) -> bool:
    return room.online(player) or now - room.members[player].seen_at < limits.seat_wait_ms


def _require_other_member(room: Room, command: cmd.Remove | cmd.HandOver) -> None:
    require_host(room, command.player)
    if command.target == command.player or command.target not in room.members:
        raise Refusal("not-found", "Choose someone else who is in the room.")


def _require_unrated(room: Room) -> None:
    if room.options.rated:
        raise Refusal("wrong-phase", "In a rated race, not even the host can stop someone's solve.")
