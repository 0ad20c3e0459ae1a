"""The engine's Redis keys. Each feature's store names its own. Braces keep keys on one Cluster node."""

FORMAT = "sf:format"
NODES = "sf:nodes"
DUE = "sf:due"


def room_log(code: str) -> str:
    """A stream, and the shard channel on which its new entries are published."""
    return f"sf:{{{code}}}:log"


def room_results(code: str) -> str:
    return f"sf:{{{code}}}:results"


def player(player_id: str, part: str) -> str:
    return f"sf:{{p:{player_id}}}:{part}"
