"""A player's devices and recovery links, and the secrets of earlier releases."""

import base64
import hashlib

import pytest

from stonefall.features.players import devices
from stonefall.features.players.user_agents import device_label
from stonefall.web.identity import is_from_earlier_release, new_secret, player_id
from tests.support.console import operator_of
from tests.support.traces import Gate, all_that_is_stored

RELEASED = base64.urlsafe_b64encode(hashlib.sha256(b"Ana").digest()).decode().rstrip("=")
"""As earlier releases made them."""
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"


async def link_of(site, token, route="recovery"):
    return (await site.post(f"/api/me/{route}", token))["url"].partition("#")[2]


async def recover(site, link, **headers):
    """The new device's secret, or None."""
    async with site.http.post(f"{site.url}/api/me/recover", json={"token": link}, headers=headers) as answer:
        assert answer.status in (200, 404)
        return answer.cookies["stonefall"].value if answer.ok else None


async def who(site, token):
    profile = await site.get("/api/me", token)
    return profile["id"], profile["name"]


async def sign_out(site, token, other):
    return await site.call("POST", f"/api/me/devices/{player_id(other)}/sign-out", token, json={})


@pytest.fixture
async def ana(site):
    guest = await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name="Ana")
    return guest


async def test_a_link_gives_each_device_a_secret_of_its_own_and_is_none_itself(site, ana, redis):
    link = await link_of(site, ana["token"])
    phone, tablet = await recover(site, link, **{"User-Agent": FIREFOX}), await recover(site, link)
    assert len({link, phone, tablet, ana["token"]}) == 4
    assert await who(site, phone) == await who(site, tablet) == (ana["id"], "Ana")
    assert (await who(site, link))[1] is None
    assert await link_of(site, ana["token"]) == link
    assert await recover(site, link, Cookie=f"stonefall={phone}") == phone
    assert await recover(site, phone) is None

    listed = await site.get("/api/me/devices", phone)
    shown = [(each["label"], each["has_link"], each["id"] == listed["this"]) for each in listed["devices"]]
    assert sorted(shown) == [
        ("A program", False, False),
        ("A program", True, False),
        ("Firefox on Linux", False, True),
    ]
    stored = str(await all_that_is_stored(site, redis))
    assert not any(secret in stored for secret in (link[16:], phone, ana["token"]))


async def test_replacing_ends_every_devices_link_and_signs_nobody_out(site, ana):
    first = await link_of(site, ana["token"])
    phone = await recover(site, first)
    second = await link_of(site, phone)
    new = await link_of(site, phone, "recovery/replace")
    assert [await recover(site, old) for old in (first, second)] == [None, None]
    assert await link_of(site, ana["token"]) != first
    for token in (ana["token"], phone, await recover(site, new)):
        assert await who(site, token) == (ana["id"], "Ana")


@pytest.mark.parametrize("which", ["first", "second"])
async def test_a_signed_out_device_is_a_new_player_and_loses_its_link_and_its_sockets(
    serve, site, ana, which
):
    other, second = await serve(), await recover(site, await link_of(site, ana["token"]))
    lost, kept = (ana["token"], second) if which == "first" else (second, ana["token"])
    link, code = await link_of(site, lost), await site.new_room()
    staying = await other.join(code, "Ana", like={"id": ana["id"], "token": kept})
    leaving = await other.visit(code, like={"id": ana["id"], "token": lost})

    assert (await sign_out(site, kept, lost))[0] == 200

    assert await leaving.closed() == 1013
    await staying.send("chat", text="Still here")
    await staying.until(lambda: staying.chat)
    assert [await recover(site, each) for each in (link, lost)] == [None, None]
    assert (await site.post("/api/me", lost, name="Finder"))["id"] != ana["id"]
    assert await who(site, kept) == (ana["id"], "Ana")
    assert [(await sign_out(site, kept, each))[0] for each in (lost, kept)] == [404, 409]
    # Whatever becomes of its new player, it never leads back.
    await site.post("/api/me/delete", lost)
    assert (await who(site, lost))[1] is None
    assert await who(site, kept) == (ana["id"], "Ana")


async def test_a_device_can_sign_itself_out_but_nobody_elses(site, ana):
    phone = await recover(site, await link_of(site, ana["token"]))
    assert (await sign_out(site, new_secret(), phone))[0] == 404
    status, profile = await sign_out(site, phone, phone)
    assert (status, profile["name"], (await who(site, phone))[1]) == (200, None, None)


async def test_a_released_secret_is_the_same_player_and_a_link_until_the_link_is_replaced(site):
    ana = ((await site.post("/api/me", RELEASED, name="Ana"))["id"], "Ana")
    assert ana[0] == base64.b32encode(hashlib.sha256(RELEASED.encode()).digest()[:10]).decode().lower()
    phone = await recover(site, RELEASED)
    assert (phone != RELEASED, await who(site, phone)) == (True, ana)
    status, refusal = await site.call("POST", "/api/me/recovery/replace", RELEASED, json={})
    assert (status, "/api/me/recover " in refusal["message"]) == (409, True)

    link = await link_of(site, phone, "recovery/replace")

    assert (await recover(site, RELEASED), (await who(site, RELEASED))[1]) == (None, None)
    assert await who(site, await recover(site, link)) == ana


async def test_a_browser_with_a_released_cookie_has_its_new_one_before_the_old_one_ends(site):
    async def replace(secret):
        options = {"headers": {"Cookie": f"stonefall={secret}"}, "allow_redirects": False}
        async with site.http.post(f"{site.url}/api/me/recovery/replace", **options) as answer:
            return answer.status, answer.cookies.get("stonefall")

    await site.post("/api/me", RELEASED, name="Ana")
    status, cookie = await replace(RELEASED)
    assert (status, (await who(site, RELEASED))[1]) == (307, "Ana")
    assert await replace(cookie.value) == (200, None)
    assert [(await who(site, each))[1] for each in (RELEASED, cookie.value)] == [None, "Ana"]


def test_secrets_of_earlier_releases_are_told_from_new_ones():
    endings = {
        base64.urlsafe_b64encode(bytes(31) + bytes([last])).decode().rstrip("=") for last in range(256)
    }
    assert all(map(is_from_earlier_release, endings))
    assert not is_from_earlier_release(new_secret())


async def test_deletion_makes_each_device_a_new_player_and_closes_a_socket_that_only_watched(
    serve, site, ana
):
    link = await link_of(site, ana["token"])
    tokens = [ana["token"], await recover(site, link), await recover(site, link)]
    watcher = await (await serve()).visit(await site.new_room(), like={"id": ana["id"], "token": tokens[2]})
    await site.post("/api/me/delete", tokens[1])
    assert await watcher.closed() == 1013
    profiles = [await site.post("/api/me", token, name="Anew") for token in tokens]
    assert len({ana["id"], *(profile["id"] for profile in profiles)}) == 4
    assert [await recover(site, each) for each in (link, ana["token"])] == [None, None]


async def test_a_ban_follows_every_device_through_any_number_of_deletions(site, ana):
    maria = await operator_of(site)
    tokens = [ana["token"], await recover(site, await link_of(site, ana["token"]))]
    await maria.post(f"/people/{ana['id']}/impose", kind="ban", reason="Spam.")
    for token in (*tokens, *tokens):
        heir = await site.post("/api/me/delete", token)
        assert heir["id"] != ana["id"]
        for each in tokens:
            status, refusal = await site.call("POST", "/api/rooms", each, json={})
            assert (status, refusal["message"].endswith("Spam.")) == (403, True)
    await maria.post(f"/people/{heir['id']}/lift", kind="ban")
    for token in tokens:
        await site.post("/api/rooms", token)


async def test_in_a_full_list_the_oldest_device_without_a_link_makes_way(site, ana, clock, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 3)
    link, tokens = await link_of(site, ana["token"]), [ana["token"]]
    for _ in range(3):
        clock.shift_ms += 1000
        tokens.append(await recover(site, link))
    assert [(await who(site, token))[1] for token in tokens] == ["Ana", None, "Ana", "Ana"]


async def test_finding_the_player_takes_one_read_and_a_plain_page_none(site, ana):
    phone = await recover(site, await link_of(site, ana["token"]))
    for token in (ana["token"], phone, new_secret()):
        asked = []
        gate = Gate(site, 0, lambda command, asked=asked: bool(asked.append(command)))
        await site.get("/me", token)
        await site.get("/api/me/name", token)
        gate.open()
        assert [command[0] for command in asked if "{p:" in str(command)] == ["MGET", "GET"]


async def test_pages_are_served_while_redis_is_away_and_nobody_is_taken_for_another(site, ana):
    Gate(site, 0, bool).cut_off()
    for path, status in (("/me", 200), ("/daily", 200), ("/api/schema", 200), ("/api/me/devices", 503)):
        assert (await site.call("GET", path, ana["token"]))[0] == status, path


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        ("(Windows NT 10.0) AppleWebKit/537.36 Chrome/126.0 Safari/537.36 Edg/126.0", "Edge on Windows"),
        ("(Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36", "Chrome on Android"),
        ("(iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148", "Safari on iPhone"),
        ("<b>curl</b> on Linux", "A program"),
    ],
)
def test_a_device_is_named_by_its_browser_and_system(user_agent, label):
    assert device_label(user_agent) == label


async def test_a_signed_out_device_does_nothing_in_the_name_of_its_old_player(site, ana):
    phone = await recover(site, await link_of(site, ana["token"]))
    assert (await site.get(f"/api/me?as={ana['id']}", phone))["name"] == "Ana"
    await sign_out(site, ana["token"], phone)
    reads = [("GET", path) for path in ("", "/name", "/export", "/devices")]
    writes = [("POST", path) for path in ("", "/recovery", "/recovery/replace", "/delete")]
    for method, path in (*reads, *writes):
        status, refusal = await site.call(method, f"/api/me{path}?as={ana['id']}", phone, json={})
        assert (status >= 400, refusal["code"]) == (True, "no-identity"), path
        assert "signed out" in refusal["message"]


async def test_checking_a_link_names_its_player_and_changes_nothing(site, ana):
    link, stranger = await link_of(site, ana["token"]), await site.post("/api/guests")
    devices_before = await site.get("/api/me/devices", ana["token"])
    for token in (link, ana["token"]):
        for asker in (stranger, ana):
            _, owner = await site.call("POST", "/api/me/recover/check", asker["token"], json={"token": token})
            assert owner == {"name": "Ana", "games": 0, "is_you": asker is ana}
    assert await site.get("/api/me/devices", ana["token"]) == devices_before
    await link_of(site, ana["token"], "recovery/replace")
    assert (await site.call("POST", "/api/me/recover/check", json={"token": link}))[0] == 404
