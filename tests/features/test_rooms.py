"""Finding a room."""

import asyncio

from tests.support.waiting import eventually


async def listed(site):
    return [(room["code"], room["phase"], room["racers"]) for room in (await site.get("/api/rooms"))["rooms"]]


async def test_only_public_rooms_with_people_are_listed_on_every_server(site, serve):
    other = await serve()
    await site.race("Private")
    await site.new_room(public=True)
    code, ana = await site.race("Ana", public=True)

    async def lists(expected):
        return await listed(other) == expected

    await eventually(lambda: lists([(code, "racing", 1)]))
    await ana.socket.close()
    await eventually(lambda: lists([]))


async def test_quick_racers_meet_in_one_room_until_it_starts(site, serve):
    sites = [site, await serve()]
    guests = [await site.post("/api/guests") for _ in sites]
    made = await asyncio.gather(
        *(s.post("/api/quick", g["token"]) for s, g in zip(sites, guests, strict=True))
    )
    assert made[0]["code"] == made[1]["code"]
    ana = await site.join(made[0]["code"], "Ana")
    await ana.send("start")
    await ana.seated()
    assert (await site.post("/api/quick", guests[1]["token"]))["code"] != made[0]["code"]
