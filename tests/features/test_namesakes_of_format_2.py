"""Format 2 filed names in other scripts under keys that are no longer made."""

import hashlib

from stonefall.features.players.migration import Migration
from stonefall.features.players.service import Players
from stonefall.store import keys

CYRILLIC = "\u0420\u0435\u0440\u0435"
"""It looks like Pepe."""
OLD_KEY = "sf:namesakes:" + hashlib.sha256(CYRILLIC.casefold().encode()).hexdigest()[:20]


async def test_they_are_numbered_by_their_old_times_and_erased(site, redis):
    players, guests = site.service(Players), [await site.post("/api/guests") for _ in range(5)]
    first, played_since, renamed, deleted, latin = (guest["id"] for guest in guests)
    for at, player in enumerate((deleted, renamed, first, played_since), 1):
        await redis.set(keys.player(player, "name"), CYRILLIC)
        await redis.zadd(OLD_KEY, {player: at})
    await players.store.list_name(played_since)
    await site.post("/api/me/delete", guests[3]["token"])
    for guest in (guests[4], guests[2]):
        await site.post("/api/me", guest["token"], name="Other")
    await site.post("/api/me", guests[4]["token"], name="Pepe")

    for _ in range(2):
        await redis.delete(keys.SWEPT)
        await site.service(Migration).sweep()
        names = await players.public_names([first, played_since, latin, renamed])
        assert list(names.values()) == [CYRILLIC, f"{CYRILLIC} (2)", "Pepe (3)", "Other"]
        assert not await redis.exists(OLD_KEY)

    await site.post("/api/me/delete", guests[0]["token"])
    assert await players.public_names([played_since]) == {played_since: CYRILLIC}
