"""Keeps this process's public rooms listed."""

import asyncio
from collections.abc import Iterable

from stonefall.features.rooms.listing import Listing, listing_of
from stonefall.features.rooms.store import LIFE_MS, ListingStore
from stonefall.race.state.room import Room


class Listings:
    def __init__(self, store: ListingStore) -> None:
        self._store = store
        self._posted: dict[str, tuple[Listing, int]] = {}

    async def update(self, rooms: Iterable[Room], now: int) -> None:
        posted, self._posted = self._posted, {}
        posts = []
        for room in rooms:
            listing = listing_of(room, now)
            last, at = posted.get(room.code, (None, now))
            if listing != last or now - at > LIFE_MS / 3:
                posts.append(self._store.post(room.code, listing, now, is_news=listing != last))
                at = now
            if listing:
                self._posted[room.code] = (listing, at)
        await asyncio.gather(*posts)
