"""Holds each viewer of a room back until custody has recorded what they are about to see."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable

from stonefall.live.custody import Custody, Exposure
from stonefall.race.commands import Command, Deliver
from stonefall.race.refusal import SERVER_FAULT, Refusal
from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

_RETRY_S = 0.2


class SocketDeliveries:
    """Records for one room's sockets, many at a time. A viewer gets no view until theirs is recorded."""

    def __init__(
        self,
        custody: Custody,
        perform: Callable[[Command], Awaitable[None]],
        is_connected: Callable[[str], bool],
        on_recorded: Callable[[Collection[str]], None],
        on_failed: Callable[[str, Refusal], None],
    ) -> None:
        self._custody = custody
        self._perform = perform
        self._is_connected = is_connected
        self._on_recorded = on_recorded
        self._on_failed = on_failed
        self._recorded: dict[str, Exposure] = {}
        self._wanted: dict[str, Exposure] = {}
        self._task: asyncio.Task[None] | None = None

    def allow(self, player: str, shown: Exposure) -> bool:
        """If not yet, it is recorded now, and `on_recorded` follows."""
        recorded = self._recorded.get(player)
        if recorded and recorded.round == shown.round and recorded.reveals_answer >= shown.reveals_answer:
            return True
        self._wanted[player] = shown
        if self._task is None:
            self._task = asyncio.create_task(self._record_all())
        return False

    def take_over(self, earlier: "SocketDeliveries") -> None:
        self._recorded = dict(earlier._recorded)

    def forget(self, player: str) -> None:
        self._recorded.pop(player, None)

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _record_all(self) -> None:
        try:
            while self._wanted:
                wanted, self._wanted = self._wanted, {}
                await self._record({p: shown for p, shown in wanted.items() if self._is_connected(p)})
        finally:
            self._task = None

    async def _record(self, batch: dict[str, Exposure]) -> None:
        errors = await asyncio.gather(
            *(self._custody.record(player, shown) for player, shown in batch.items()),
            return_exceptions=True,
        )
        failed = {player: error for player, error in zip(batch, errors, strict=True) if error}
        done = {player: shown for player, shown in batch.items() if player not in failed}
        try:
            for round_number in {shown.round for shown in done.values()}:
                players = frozenset(player for player, shown in done.items() if shown.round == round_number)
                await self._perform(Deliver(round_number, players))
        except Refusal as refusal:
            failed, done = failed | dict.fromkeys(done, refusal), {}
        self._recorded |= {player: shown for player, shown in done.items() if self._is_connected(player)}
        self._on_recorded(done)
        if again := {player: batch[player] for player in self._worth_retrying(failed.items())}:
            self._wanted = again | self._wanted
            await asyncio.sleep(_RETRY_S)

    def _worth_retrying(self, failed: Iterable[tuple[str, BaseException]]) -> list[str]:
        """The others are sent away with the reason."""
        players = []
        for player, error in failed:
            if isinstance(error, StoreUnavailable):
                players.append(player)
            elif isinstance(error, Refusal):
                self._on_failed(player, error)
            else:
                _log.error("A delivery could not be recorded", exc_info=error)
                self._on_failed(player, Refusal("server-fault", SERVER_FAULT))
        return players
