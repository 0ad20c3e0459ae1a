"""Every Redis key. The braces keep a room's keys on one Cluster node."""

from datetime import date
from typing import Literal

Linked = Literal["rooms", "groups", "ghosts"]

LISTINGS = "sf:listings"
GATHERING = "sf:gathering"
FORMAT = "sf:format"
NODES = "sf:nodes"
DUE = "sf:due"


def room_log(code: str) -> str:
    """A stream, and the shard channel on which its new entries are published."""
    return f"sf:{{{code}}}:log"


def room_results(code: str) -> str:
    return f"sf:{{{code}}}:results"


def stock(genre: str, size: str, difficulty: str) -> str:
    return f"sf:stock:{genre}:{size}:{difficulty}"


def player(player_id: str, part: str) -> str:
    return f"sf:{{p:{player_id}}}:{part}"


def room_ratings(code: str) -> str:
    return f"sf:{{{code}}}:ratings"


def daily(track: str, day: date, part: str) -> str:
    return f"sf:{{{track}:{day}}}:{part}"


def days(track: str) -> str:
    return "sf:days" if track == "daily" else f"sf:days:{track}"


def group(group_id: str, part: str) -> str:
    return f"sf:{{g:{group_id}}}:{part}"


def ghost(ghost_id: str) -> str:
    return f"sf:ghost:{ghost_id}"
