"""Who may run a tournament."""

from tests.support.tournament import OWN, Event


async def test_only_hosts_run_it_however_long_they_are_idle(site, clock):
    event = await Event.create(site, OWN, OWN)
    (ann,) = await event.enter("Ann")
    await event.race(clock, ann)
    clock.shift_ms += 6 * 3_600_000
    about_ann, second = {"player": ann["id"]}, {"round": 2}
    for action, body in {
        **dict.fromkeys(["next", "end", "void", "preview"], second),
        **dict.fromkeys(["remove", "readmit", "hosts/remove"], about_ann),
        **{name: {} for name in ["finish", "copy", "delete", "programme"]},
        "announce": {"text": "Hello"},
        "move": about_ann | {"to": "x"},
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
