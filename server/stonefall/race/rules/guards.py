"""Conditions that several rules share."""

from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.state.members import Member
from stonefall.race.state.origin import MANAGER
from stonefall.race.state.room import Room

MAX_TABS = 16


def require_member(room: Room, player: str) -> Member:
    if player not in room.members:
        raise Refusal("not-joined", "Join the room first.")
    return room.members[player]


def require_host(room: Room, player: str) -> None:
    if player != (MANAGER if room.managed else room.host):
        raise Refusal("not-host", "This room has no host." if room.managed else "Only the host can do that.")


def require_lobby(room: Room) -> None:
    if room.race is not None:
        raise Refusal("wrong-phase", "That can only be done in the lobby, before the start.")


def require_time_after_head_start(room: Room, seconds: int) -> None:
    if seconds >= room.options.time_limit_s:
        raise Refusal("bad-message", "A head start has to be shorter than the time limit.")


def removal_from(room: Room) -> Refusal:
    """What someone who was removed is told."""
    if room.club:
        way_back = "" if room.managed else " A member can come back with Race now."
        return Refusal("removed", f"You are no longer in this room.{way_back}")
    return Refusal("removed", "The host removed you from this room.")


def require_welcome(room: Room, player: str | None) -> None:
    if player in room.removed:
        raise removal_from(room)
    if room.solo and player not in room.members:
        raise Refusal("not-found", "This is someone else's solo game.")


def require_admission(room: Room, player: str | None, spectators: int, tabs: int, limits: Limits) -> None:
    """For one more connection. `tabs` are those that the player has open already."""
    require_welcome(room, player)
    if not room.is_racer(player) and spectators >= limits.max_spectators:
        raise Refusal("limit", f"This room is full at {limits.max_spectators:,} spectators.")
    if tabs >= MAX_TABS:
        raise Refusal("limit", f"You have this room open {MAX_TABS} times, which is the limit. Close one.")
