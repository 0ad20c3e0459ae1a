from stonefall.genres import GENRES


async def test_every_genre_has_its_lesson_and_its_picture(site):
    for genre in GENRES.values():
        lesson = await site.get(f"/api/lesson?genre={genre.id}")
        assert (lesson["name"], lesson["example"]["blamed"]) == (genre.name, [])
        assert "<svg" in await site.get(f"/genres/{genre.id}.svg")


async def test_an_unknown_genre_is_named(site):
    status, body = await site.call("GET", "/api/lesson?genre=chess")
    assert (status, "no genre 'chess'" in body["message"]) == (400, True)
