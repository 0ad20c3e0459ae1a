"""What an editor of the programme relies on."""

from tests.support.tournament import OWN, Event


async def test_a_round_keeps_its_key_through_changes_of_its_chart(site):
    event = await Event.create(site, {}, {"key": "mine"})
    first, second = (await event.programme())["rounds"]
    rounds = (await event.do("programme", rounds=[{"id": each["id"]} | OWN for each in (first, second)]))[
        "rounds"
    ]
    assert [each["key"] for each in rounds] == [first["key"], "mine"]
    assert not {each["id"] for each in rounds} & {first["id"], second["id"]}
    twice = await event.refusal("programme", rounds=[{"id": rounds[1]["id"]}, {"key": "mine"}])
    assert twice["message"] == "A round is listed twice."


async def test_a_preview_of_a_round_that_has_moved_shows_no_other(site):
    event = await Event.create(site, {}, {})
    first, second = ({"id": each["id"]} for each in (await event.programme())["rounds"])
    await event.do("programme", rounds=[second, first])
    assert (await event.refusal("preview", round=1, **first))["code"] == "wrong-phase"
    assert [each["supplied_by_you"] for each in (await event.programme())["rounds"]] == [False, False]


async def test_your_list_says_which_tournaments_you_host(site):
    event = await Event.create(site, {})
    (ben,) = await event.enter("Ben")
    for who, hosts in ((event.host, True), (ben, False)):
        (own,) = (await site.get("/api/tournaments?yours", who["token"]))["yours"]
        assert (own["code"], own["is_host"]) == (event.code, hosts)
