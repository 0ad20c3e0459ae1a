"""Coming back to a profile from a browser that has played."""

from stonefall.features.players.service import Players


async def come_back(site, browser, profile):
    """By the profile's recovery link. Gives the answer, with the browser's new `token`."""
    link = (await site.post("/api/me/recovery", profile["token"]))["url"].partition("#")[2]
    headers = {"Cookie": f"stonefall={browser['token']}"}
    async with site.http.post(f"{site.url}/api/me/recover", json={"token": link}, headers=headers) as answer:
        assert answer.ok, await answer.text()
        return await answer.json() | {"token": answer.cookies["stonefall"].value}


async def merge(site, old, new):
    assert await site.service(Players).merging.merge(old["id"], new["id"])
