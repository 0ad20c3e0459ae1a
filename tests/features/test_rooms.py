"""Finding a room."""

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
