"""Gets each item of news to each address once, however many processes there are."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from stonefall.features.announcements.addresses import Address, addresses_in
from stonefall.features.announcements.news import Item, News
from stonefall.features.announcements.store import AnnouncementStore, Owed
from stonefall.features.announcements.wording import Wording
from stonefall.jobs.posting import LIMIT_S, try_posting
from stonefall.live.engine import Engine
from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

LOOK_EVERY_S = 10
_LEASE_MS = 2 * 1000 * LIMIT_S
_FIRST_PAUSE_MS = 30_000
_LONGEST_PAUSE_MS = 3_600_000


class Announcements:
    def __init__(self, engine: Engine) -> None:
        settings = engine.settings
        # A server has refused to start without it, and a command may not have been told.
        self.addresses = addresses_in(settings) if settings.public_url else []
        self._store, self._now = AnnouncementStore(engine.store.pipeline), engine.store.clock.now
        self._news = News(engine, self._store, Wording(settings))
        for address in self.addresses:
            engine.background.repeat("Announcing", partial(self.post_what_is_due, address), LOOK_EVERY_S)

    async def post_what_is_due(self, address: Address) -> None:
        for item in await self._news.fresh():
            now = self._now()
            owed = await self._store.owed(item.id, address.id, now + item.wait_ms, item.stale_at - now)
            if owed and owed.next_at <= now < item.stale_at:
                lease = Owed(owed.tries + 1, now + _LEASE_MS)
                if await self._store.replace(item.id, address.id, owed, lease):
                    await self._try(item, address, lease)

    async def warnings(self) -> list[str]:
        causes = await self._store.failing()
        return [
            f"The last post to {address.label} failed: {causes[address.id]}."
            for address in self.addresses
            if address.id in causes
        ]

    async def _try(self, item: Item, address: Address, lease: Owed) -> None:
        post = await item.write()
        reached = await self._store.reached(item.id, address.id)
        cause, now_reached = await try_posting(address.url, post, reached) if post else (None, frozenset())
        if cause:
            await _in_the_end(partial(self._store.note_reached, item.id, address.id, now_reached))
            next_at = self._now() + min(_FIRST_PAUSE_MS * 2 ** (lease.tries - 1), _LONGEST_PAUSE_MS)
            plan = "It will be tried again." if next_at < item.stale_at else "It is given up."
            _log.warning("Could not announce %s to %s: %s. %s", item.id, address.label, cause, plan)
            await self._store.replace(item.id, address.id, lease, Owed(lease.tries, next_at))
        else:
            await _in_the_end(partial(self._store.note_sent, item.id, address.id))
        if post:
            await self._store.note_health(address.id, cause)


async def _in_the_end(note: Callable[[], Awaitable[None]]) -> None:
    """Outlasts an outage of Redis, after which the post would otherwise go out again."""
    while True:
        try:
            return await note()
        except StoreUnavailable:
            await asyncio.sleep(1)
