"""The budgets of each address. An identity costs nothing to make, so budgets cannot go by player."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakValueDictionary

from stonefall.budgets.budget import Budget
from stonefall.budgets.door import Door
from stonefall.race.refusal import Refusal

# All that one address can put ahead of somebody's stroke, from each budget of work.
_BURST_S = 0.012
_KEPT = 10_000


@dataclass(frozen=True, slots=True)
class Allowance:
    """What every address gets."""

    work_s_per_second: float
    bytes_per_second: int
    bytes_at_once: int
    sockets: int


class Client:
    """Work is in seconds of the event loop. Its three kinds wait apart, so a stroke is behind no long one."""

    def __init__(self, address: str, is_local: bool, allowance: Allowance) -> None:
        self.address = address
        self.is_local = is_local
        self.requests = Budget(allowance.work_s_per_second, _BURST_S)
        self.door = Door(self.requests)
        self.light_messages = Budget(allowance.work_s_per_second, _BURST_S)
        self.heavy_messages = Budget(allowance.work_s_per_second, _BURST_S)
        self.bytes = Budget(allowance.bytes_per_second, allowance.bytes_at_once)
        self._sockets = Counter[bool]()
        self._max_sockets = allowance.sockets

    @contextmanager
    def one_more_socket(self, is_to_room: bool) -> Iterator[None]:
        """The two kinds are counted apart, since a tournament's player has one of each."""
        if self._sockets[is_to_room] >= self._max_sockets and not self.is_local:
            raise Refusal("too-fast", f"One address can have {self._max_sockets:,} sockets open.")
        self._sockets[is_to_room] += 1
        try:
            yield
        finally:
            self._sockets[is_to_room] -= 1


class Clients:
    """Remembers the most recent addresses, and all that still have a request or a socket."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._living: WeakValueDictionary[tuple[str, bool], Client] = WeakValueDictionary()
        self._recent = lru_cache(_KEPT)(self._find)

    def at(self, address: str, is_local: bool = False) -> Client:
        return self._recent(address, is_local)

    def _find(self, address: str, is_local: bool) -> Client:
        client = self._living.get((address, is_local)) or Client(address, is_local, self._allowance)
        self._living[address, is_local] = client
        return client
