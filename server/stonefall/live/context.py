"""What all the rooms of one process share."""

import secrets
from dataclasses import dataclass, field

from stonefall.live.commit_loop import CommitLoop
from stonefall.live.hooks import Hooks
from stonefall.live.viewer import Encode
from stonefall.race.limits import Limits
from stonefall.race.state.room import Room
from stonefall.store.store import Store


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    hooks: Hooks
    encode: Encode
    limits: Limits
    keep_lobby_ms: int
    keep_replay_ms: int
    seal_after_ms: int
    commit_loop: CommitLoop = field(default_factory=CommitLoop)
    node: str = field(default_factory=lambda: secrets.token_hex(6))
    """Names this process in the rooms' attendance."""

    def keep_ms(self, room: Room) -> int:
        return self.keep_replay_ms if room.race or room.outcomes else self.keep_lobby_ms
