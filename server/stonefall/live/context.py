"""What all the rooms of one process share."""

from dataclasses import dataclass, field

from stonefall.live.custody import Custody
from stonefall.live.hooks import Hooks
from stonefall.live.viewing.viewer import Encode
from stonefall.live.writing.commit_loop import CommitLoop
from stonefall.race.limits import Limits
from stonefall.race.state.room import Room
from stonefall.store.store import Store, new_node_name

_DURING_AN_UPGRADE_MS = 90 * 24 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    hooks: Hooks
    custody: Custody
    encode: Encode
    limits: Limits
    keep_lobby_ms: int
    keep_replay_ms: int | None
    seal_after_ms: int
    commit_loop: CommitLoop = field(default_factory=CommitLoop)
    node: str = field(default_factory=new_node_name)
    """Names this process in the rooms' attendance."""

    def keep_ms(self, room: Room) -> int | None:
        """How long its log lasts if nothing more is written. None is for good."""
        if not (room.race or room.outcomes):
            return self.keep_lobby_ms
        # A process of format 2 would delete a log that has no expiry, by repeating an append to it.
        return self.keep_replay_ms or (_DURING_AN_UPGRADE_MS if self.store.shares_with_older else None)
