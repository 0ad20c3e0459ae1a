"""The engine's Redis keys. Each feature's store names its own. Braces keep keys on one Cluster node."""

FORMAT = "sf:format"
NODES = "sf:nodes"
DUE = "sf:due"
TO_SEAL = "sf:to-seal"
TO_ARCHIVE = "sf:to-archive"
TO_FOLDER = "sf:to-folder"
TO_ERASE = "sf:to-erase"
ARCHIVES = "sf:archives"
"""The site's id, and which places outside Redis it has put rounds in."""
SWEPT = "sf:swept"
RETAINED = "sf:swept:retention"
"""The limit and the place that stored rounds were last brought in line with, and when."""
CHANGES = "sf:changes"
"""When each topic last changed, and the shard channel that says that one has."""
ERASURES = "sf:erasures"
"""How many have happened since the append-only file was last rewritten."""
MERGED_INTO, EARLIER_IDS, SECOND_TRIES = MERGE_PARTS = ("merged-into", "earlier-ids", "second-tries")
"""A player's own keys that merges leave."""


def room_log(code: str) -> str:
    """A stream, and the shard channel on which its new entries are published."""
    return f"sf:{{{code}}}:log"


def room_results(code: str) -> str:
    return f"sf:{{{code}}}:results"


def player(player_id: str, part: str) -> str:
    return f"sf:{{p:{player_id}}}:{part}"


def anything_of(player_id: str) -> str:
    """No key: the name under which a change to any of the player's own is announced."""
    return player(player_id, "*")


def settling(code: str, round_number: int) -> str:
    """No key: the name under which it is announced that the round is settled."""
    return f"sf:{{{code}}}:settling:{round_number}"


def tombstone(player_id: str) -> str:
    return player(player_id, "deleted")


def holders(player_id: str) -> str:
    """The work that is writing about the player at this moment."""
    return player(player_id, "holders")


def second_tries(player_id: str) -> str:
    """The solo games that a merge has made practice, by their rooms."""
    return player(player_id, SECOND_TRIES)


def room_rounds(code: str) -> str:
    return f"sf:{{{code}}}:rounds"


def chart(chart_id: str) -> str:
    return f"sf:chart:{chart_id}"


def code_in(room_key: str) -> str:
    return room_key[len("sf:{") : room_key.index("}")]
