"""The public rooms. A listing lasts only while some process keeps renewing it."""

from pydantic import TypeAdapter

from stonefall.features.rooms.listing import Listing
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

LISTINGS = "sf:listings"
LIFE_MS = 12_000

_DATED = TypeAdapter(tuple[int, Listing])


class ListingStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def post(self, code: str, listing: Listing | None, now: int, is_news: bool = True) -> None:
        if listing:
            await self._pipeline.call("HSET", LISTINGS, code, pack_value(_DATED, (now, listing)))
        else:
            await self._pipeline.call("HDEL", LISTINGS, code)
        if is_news:
            self._pipeline.changed(LISTINGS)

    async def current(self, now: int) -> list[Listing]:
        dated = [unpack_value(_DATED, packed) for packed in await self._pipeline.call("HVALS", LISTINGS)]
        if stale := [listing.code for posted, listing in dated if now - posted > LIFE_MS]:
            await self._pipeline.call("HDEL", LISTINGS, *stale)
            self._pipeline.changed(LISTINGS)
        return [listing for posted, listing in dated if now - posted <= LIFE_MS]
