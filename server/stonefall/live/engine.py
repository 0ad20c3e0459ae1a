"""All that a feature is given."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from stonefall.live.afterwards.archiving import Archiving
from stonefall.live.afterwards.migration import sweep
from stonefall.live.afterwards.retention import Retention
from stonefall.live.afterwards.sealing import Sealing
from stonefall.live.background import Background
from stonefall.live.context import Context
from stonefall.live.custody import Custody
from stonefall.live.hooks import Hooks
from stonefall.live.registry import Registry
from stonefall.live.topics.messages import Notice
from stonefall.live.topics.topics import Topics
from stonefall.race.views.messages import RoomMessage
from stonefall.settings import Settings
from stonefall.store.errors import StoreUnavailable
from stonefall.store.store import Store

_Service = TypeVar("_Service")

_LOOK_EVERY_S = 1
_SWEEP_EVERY_S = 5
_WATCH_EVERY_S = 60


class Engine:
    """It does no periodic work until it is started, so an operator's command can use it as it is."""

    def __init__(
        self, store: Store, settings: Settings, encode: Callable[[RoomMessage | Notice], bytes]
    ) -> None:
        self.store = store
        self.settings = settings
        self.hooks = Hooks(store.pipeline)
        self.custody = Custody(store, self.hooks)
        self.background = Background()
        self.topics = Topics(store, self.background, encode)
        context = Context(
            store,
            self.hooks,
            self.custody,
            encode,
            settings.limits,
            settings.keep_lobby_ms,
            settings.keep_replay_ms,
            settings.seal_after_ms,
        )
        self.registry = Registry(context, self.background)
        self.sealing = Sealing(context)
        self.background.repeat("Sealing rounds", self.sealing.seal_due, _LOOK_EVERY_S)
        self.background.repeat("Migrating", lambda: sweep(store), _SWEEP_EVERY_S)
        self.retention = Retention(store, settings.keep_replay_ms)
        self.background.repeat("Applying keep_replay_days", self.retention.sweep, _SWEEP_EVERY_S)
        for shelf in store.rounds.shelves.values():
            archiving = Archiving(store, shelf)
            self.background.repeat("Archiving rounds", archiving.archive_due, _LOOK_EVERY_S)
            self.background.repeat("Watching the archive", archiving.watch, _WATCH_EVERY_S)
        self._services: dict[type, Any] = {}

    def attach(self, make_service: Callable[["Engine"], object]) -> None:
        service = make_service(self)
        self._services[type(service)] = service

    def service(self, kind: type[_Service]) -> _Service:
        """One that was attached earlier."""
        return cast(_Service, self._services[kind])

    async def start(self) -> None:
        self.background.repeat("Installing into Redis", self.store.install, 1)
        with suppress(StoreUnavailable):
            await self.store.warn_if_not_durable()
            await self.registry.send_heartbeat()
            await self.hooks.starting.run()
        self.background.start()

    async def stop(self) -> None:
        self.registry.close()
        await self.background.stop()
        await self.topics.close()
