"""Finding a room."""

import asyncio

import pytest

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


async def quick(site):
    guest = await site.post("/api/guests")
    return await site.visit((await site.post("/api/quick", guest["token"]))["code"], like=guest)


async def test_two_newcomers_meet_though_the_first_is_slow_at_the_name_form(site, redis):
    first = await quick(site)
    # Twenty seconds later, as far as Redis is concerned.
    for key in await redis.keys("sf:gathering*"):
        await redis.pexpire(key, await redis.pttl(key) - 20_000)
    assert (await quick(site)).room["code"] == first.room["code"]


async def test_quick_race_offers_no_room_that_everyone_has_left(site, serve):
    other, gone = await serve(), await (await quick(site)).join("Gone")
    await eventually(lambda: listed(site))
    await gone.socket.close()

    async def has_left():
        return not (await site.registry.state_of(gone.room["code"])).attendance

    await eventually(has_left)
    one, two = await asyncio.gather(quick(site), quick(other))
    assert one.room["code"] == two.room["code"] != gone.room["code"]


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("km4 r7x", "/r/KM4R7X"),
        ("https://race.example/r/KM4R7X/watch", "/r/KM4R7X/watch"),
        (" race.example/r/km4r7x/#new ", "/r/KM4R7X"),
        ("http://192.168.1.2:8000/r/KM4R7X/3?from=chat", "/r/KM4R7X/3"),
    ],
)
async def test_any_of_a_rooms_links_can_be_typed_as_its_code(site, typed, path):
    async with site.http.get(f"{site.url}/join", params={"code": typed}, allow_redirects=False) as response:
        assert response.headers["Location"] == path


async def test_a_racer_is_led_back_only_while_they_can_still_mark(site):
    code, ana, ben = await site.race("Ana", "Ben")
    await ben.answer(ben.act("give_up"), "update")
    await ana.until(lambda: ana.racers[ben.id]["status"] == "gave-up")
    assert [(await site.get("/api/rooms", token))["yours"] for token in (ana.token, ben.token, None)] == [
        code,
        None,
        None,
    ]
