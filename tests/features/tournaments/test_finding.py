"""Finding a tournament on the home page or by its code."""

from tests.support.tournament import OWN, Event


async def test_the_home_page_lists_public_tournaments_until_they_finish(site, clock):
    public, private = await Event.create(site, OWN, public=True), await Event.create(site, OWN)
    (ann,) = await private.enter("Ann")
    lists = await site.get("/api/tournaments?yours", ann["token"])
    assert [[each["code"] for each in lists[key]] for key in ("public", "yours")] == [
        [public.code],
        [private.code],
    ]
    await public.race(clock, *await public.enter("Bob"))
    assert (await site.get("/api/tournaments"))["public"] == []


async def test_its_code_is_typed_where_a_rooms_is_and_a_deleted_one_is_gone(site, redis):
    event = await Event.create(site, OWN)
    for typed in (
        f" {event.code[:4].lower()} {event.code[4:]}",
        f"https://race.example/t/{event.code}/stage",
    ):
        async with site.http.get(f"{site.url}/join", params={"code": typed}, allow_redirects=False) as answer:
            assert answer.headers["Location"] == f"/t/{event.code}"
    assert (await event.do("delete"))["yours"] == []
    assert (await site.call("GET", event.path))[0] == 404
    assert await redis.keys("sf:{t:*") == []
