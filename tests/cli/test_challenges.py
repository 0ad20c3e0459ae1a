import asyncio
import json

import pytest

from tests.support.links import make_link, play, rows


@pytest.mark.parametrize("command", ["challenges", "links"])
async def test_an_operator_lists_challenges_and_removes_a_time_and_one(
    stonefall, site, clock, redis_url, command
):
    async def operate(*arguments):
        return await asyncio.to_thread(stonefall, command, *arguments, "--redis-url", redis_url)

    link, maker = await make_link(site, title="Scree", author="Zoë")
    cheat, _ = await play(site, clock, link, "Cheat"), await play(site, clock, link, "Ana", 30)
    (listed,) = json.loads((await operate("list", "--json")).stdout)
    assert (listed["id"], listed["maker"], listed["solvers"]) == (link, maker["id"], 2)
    assert (await operate("list")).stdout.endswith("Scree by Zoë\n")
    times = json.loads((await operate("times", f"{site.url}/chart/{link}/?from=chat", "--json")).stdout)
    assert (times[0]["player"], times[0]["name"]) == (cheat["id"], "Cheat")

    assert [(await operate("remove-time", link, cheat["id"])).exit_code for _ in range(2)] == [0, 2]
    await play(site, clock, link, "Cheat", guest=cheat)
    assert await rows(site, link) == [("Ana", 30)]
    assert (await site.get("/api/me", cheat["token"]))["records"] == {}
    assert [(await operate("remove", link)).exit_code for _ in range(2)] == [0, 2]
    assert await site.get("/api/links", maker["token"]) == {"links": []}
