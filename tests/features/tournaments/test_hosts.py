"""Who may run a tournament."""

from tests.support.charts import SMALL
from tests.support.tournament import OWN, Event


async def test_only_hosts_run_it_however_long_they_are_idle(site, clock):
    event = await Event.create(site, OWN, OWN)
    (ann,) = await event.enter("Ann")
    await event.race(clock, ann)
    clock.shift_ms += 6 * 3_600_000
    about_ann, second = {"player": ann["id"]}, {"round": 2}
    for action, body in {
        **dict.fromkeys(["next", "end", "void", "preview"], second),
        **dict.fromkeys(["remove", "disqualify", "readmit", "hosts/remove"], about_ann),
        **{name: {} for name in ["finish", "copy", "delete", "programme"]},
        "announce": {"text": "Hello"},
        "move": about_ann | {"to": "x"},
        "team": about_ann | {"team_id": 1},
        "hosts": {"key": "guéssed"},
    }.items():
        assert (await event.refusal(action, ann, **body))["code"] == "not-host", action
    assert (await site.call("GET", f"{event.path}/programme", ann["token"]))[0] == 400
    assert (await event.next())["phase"] == "racing"


async def test_a_removed_co_host_cannot_come_back_by_the_old_link(site):
    event = await Event.create(site, OWN)
    co_host = await event.co_host()
    assert (await event.refusal("delete", co_host))["message"] == "Only the organiser can do that."
    await event.do("hosts/remove", player=co_host["id"])
    assert (await event.refusal("hosts", co_host, key=event.host_url.partition("#")[2]))["code"] == "not-host"


async def test_one_made_with_no_identity_goes_to_whoever_opens_its_host_link_first(site):
    made = await site.post("/api/tournaments", title="Scripted", rounds=[OWN])
    event = Event(site, made["code"], None, made["host_url"])
    programme = await event.programme(await event.co_host())
    assert (programme["is_organiser"], programme["rounds"][0]["supplied_by_you"]) == (True, True)


async def test_a_deleted_organiser_leaves_it_to_a_co_host_and_takes_only_their_own_words(site, redis):
    words = {"title": "Olga's night", "about": "At Olga's", "teams": ["Olga's lot", "Rest"], "public": True}
    event = await Event.create(site, OWN | {"title": "Olga's pick"}, **words)
    co_host = await event.co_host()
    await event.do("programme", co_host, about="Upstairs", teams=["Olga's lot", "Ben's lot"])
    await site.post("/api/me/delete", event.host["token"])
    programme = await event.programme(co_host)
    assert [programme[part] for part in ("is_organiser", "public", "title", "about", "teams")] == [
        True,
        True,
        "Tournament",
        "Upstairs",
        ["Team 1", "Ben's lot"],
    ]
    assert b"Olga" not in b"".join(await redis.hvals(f"sf:{{t:{event.code}}}:state"))


async def test_with_its_last_host_it_is_deleted_or_else_ends_with_the_running_round(site, redis):
    coming, running = [await Event.create(site, OWN, OWN, public=True) for _ in range(2)]
    await coming.enter("Ann")
    (bob,) = await running.enter("Bob")
    await running.next()
    bot = await running.seat(bob)
    for event in (coming, running):
        await site.post("/api/me/delete", event.host["token"])
    assert (await site.call("GET", coming.path))[0] == 404
    assert await redis.keys(f"*{coming.code}*") == []
    assert (await site.get("/api/tournaments"))["public"] == []
    await bot.stroke(SMALL.changes)
    await running.ended()
    page = await running.page()
    assert (page["phase"], page["is_abandoned"], await running.table()) == ("finished", True, [(1, "Bob", 1)])
