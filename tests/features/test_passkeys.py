"""Adding a passkey and coming back with it, and the passkeys that get nowhere."""

import asyncio

import pytest

from stonefall.features.passkeys import service
from stonefall.features.passkeys.relying_party import RelyingParty, relying_party
from stonefall.features.passkeys.store import CHALLENGE_LIFE_MS
from stonefall.features.players.service import Players
from stonefall.settings import Settings
from stonefall.web.identity import new_secret
from tests.support.authenticator import Authenticator, add_passkey, new_passkey, signed_by

SITE = "https://race.example"
ELSEWHERE = [
    {"origin": "https://lookalike.example", "host": "lookalike.example"},
    {"origin": "https://blog.race.example"},
    {"origin": "http://race.example"},
    {"host": "example"},
]


@pytest.fixture
async def site(serve):
    return await serve(public_url=SITE, max_new_rooms_per_minute=1000)


@pytest.fixture
async def ana(site):
    guest = await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name="Ana")
    return guest


async def present(site, answer, secret, **headers):
    """The name that the browser then has, or the refusal's code."""
    headers["Cookie"] = f"stonefall={secret}"
    async with site.http.post(f"{site.url}/api/sign-in/passkey", json=answer, headers=headers) as response:
        if response.ok:
            return (await site.get("/api/me", response.cookies["stonefall"].value))["name"]
        assert not response.cookies
        return (await response.json())["code"]


async def sign_in(site, passkey, **headers):
    secret = new_secret()
    return await present(site, await signed_by(site, passkey, secret), secret, **headers)


async def listed(site, guest):
    return (await site.get("/api/me/passkeys", guest["token"]))["passkeys"]


@pytest.mark.parametrize(
    ("public_url", "expected"),
    [
        (None, RelyingParty("localhost", "http://localhost:8123")),
        ("https://Race.Example:443/", RelyingParty("race.example", SITE)),
        ("https://race.example:8443", RelyingParty("race.example", f"{SITE}:8443")),
        ("https://rätsel.example", RelyingParty("xn--rtsel-gra.example", "https://xn--rtsel-gra.example")),
        ("http://localhost:9000", RelyingParty("localhost", "http://localhost:9000")),
        ("http://race.example", None),
        ("https://192.0.2.7", None),
        ("https://[2001:db8::7]", None),
    ],
)
def test_passkeys_are_for_the_sites_own_address(public_url, expected):
    assert relying_party(Settings(public_url=public_url), 8123) == expected


async def test_a_passkey_brings_a_player_back_through_any_process_until_it_is_removed(
    site, serve, ana, redis
):
    passkey, other = await add_passkey(site, ana["token"]), await serve(public_url=SITE)
    assert {await redis.ttl(key) for key in await redis.keys(f"*{ana['id']}*")} == {-1}
    secret = new_secret()
    assert await present(other, await signed_by(site, passkey, secret), secret) == "Ana"
    (entry,) = await listed(site, ana)
    assert entry["host"] == "race.example"
    assert entry["used_at"] >= entry["added_at"]
    assert len((await site.get("/api/me/devices", ana["token"]))["devices"]) == 2
    assert (await site.get("/api/me/export", ana["token"]))["details"]["passkeys"] == [entry]

    removal = f"/api/me/passkeys/{entry['id']}/remove"
    assert (await site.call("POST", removal, new_secret()))[0] == 404
    assert await sign_in(site, passkey) == "Ana"
    assert (await site.post(removal, ana["token"]))["passkeys"] == []
    assert await sign_in(site, passkey) == "not-found"


@pytest.mark.parametrize("elsewhere", ELSEWHERE)
async def test_a_passkey_of_another_site_is_neither_added_nor_taken(site, ana, elsewhere):
    passkey = await add_passkey(site, ana["token"])
    vars(passkey).update(elsewhere)
    headers = {"X-Forwarded-Host": passkey.host, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}
    assert await sign_in(site, passkey) == await sign_in(site, passkey, **headers) == "bad-message"

    options = (await site.post("/api/me/passkeys/options", ana["token"]))["options"]
    answer = Authenticator(passkey.origin, passkey.host).create(options)
    assert (await site.call("POST", "/api/me/passkeys", ana["token"], json=answer, headers=headers))[0] == 400
    assert len(await listed(site, ana)) == 1


async def test_with_no_public_url_no_header_names_the_site(serve):
    site, headers = await serve(), {"Host": "lookalike.example"}
    _, answer = await site.call("POST", "/api/sign-in/passkey/options", new_secret(), headers=headers)
    assert answer["options"]["rpId"] == "localhost"
    _, answer = await site.call("GET", "/api/me/passkeys", new_secret(), headers={"Host": "localhost:1"})
    assert answer["origin"] == site.url.replace("127.0.0.1", "localhost")


async def test_an_address_that_allows_no_passkeys_says_so(serve):
    site = await serve(public_url="http://192.0.2.7:8000")
    assert (await site.get("/api/me/passkeys", new_secret()))["origin"] is None
    _, refusal = await site.call("POST", "/api/me/passkeys/options", new_secret())
    assert "Use a recovery link" in refusal["message"]


async def test_an_answer_serves_once_in_time_and_only_for_the_browser_that_asked(site, ana, clock):
    passkey, secret = await add_passkey(site, ana["token"]), new_secret()
    # As a synced passkey, whose count stays at 0.
    passkey.step = 0
    answer = await signed_by(site, passkey, secret)
    assert await present(site, answer, new_secret()) == "wrong-phase"
    results = await asyncio.gather(*(present(site, answer, secret) for _ in range(3)))
    assert sorted(results) == ["Ana", "wrong-phase", "wrong-phase"]

    fresh = await signed_by(site, passkey, secret)
    assert await present(site, answer | {"challenge": fresh["challenge"]}, secret) == "bad-message"
    late = await signed_by(site, passkey, secret)
    clock.shift_ms += CHALLENGE_LIFE_MS
    assert await present(site, late, secret) == "wrong-phase"


async def test_another_key_another_player_and_a_copy_that_lags_get_nowhere(site, ana):
    passkey, bens = await add_passkey(site, ana["token"]), await add_passkey(site, new_secret())
    bens.user = passkey.user
    assert await sign_in(site, bens) == "not-found"
    bens.id = passkey.id
    assert await sign_in(site, bens) == "bad-message"
    assert await sign_in(site, passkey) == "Ana"
    passkey.count = 0
    assert await sign_in(site, passkey) == "bad-message"


async def test_an_answer_cannot_be_added_to_another_player(site, ana):
    _, answer = await new_passkey(site, ana["token"])
    assert (await site.call("POST", "/api/me/passkeys", new_secret(), json=answer))[1][
        "code"
    ] == "wrong-phase"


@pytest.mark.parametrize("part", ["clientDataJSON", "authenticatorData", "signature", "userHandle"])
@pytest.mark.parametrize("value", [None, 7, "é", "_w"])
async def test_a_malformed_answer_is_refused(site, ana, part, value):
    passkey, secret = await add_passkey(site, ana["token"]), new_secret()
    answer = await signed_by(site, passkey, secret)
    answer["credential"]["response"][part] = value
    assert await present(site, answer, secret) in ("bad-message", "not-found")


async def test_the_limits_on_an_answers_length_and_on_passkeys(site, ana, monkeypatch):
    long = {"challenge": "a", "credential": {"id": "a" * service.LONGEST_ANSWER}}
    assert await present(site, long, new_secret()) == "limit"
    monkeypatch.setattr(service, "MOST_PASSKEYS", 1)
    _, second = await new_passkey(site, ana["token"])
    await add_passkey(site, ana["token"])
    for path, body in (("/api/me/passkeys", second), ("/api/me/passkeys/options", {})):
        assert (await site.call("POST", path, ana["token"], json=body))[1]["code"] == "limit"


async def test_a_passkey_ends_with_a_player_who_is_deleted_or_merged_away(site, ana):
    ben = await site.post("/api/guests")
    anas, bens = await add_passkey(site, ana["token"]), await add_passkey(site, ben["token"])
    await site.service(Players).merging.merge(ben["id"], ana["id"])
    assert (await sign_in(site, bens), await sign_in(site, anas)) == ("not-found", "Ana")
    bens.user = anas.user
    assert await sign_in(site, bens) == "not-found"
    await site.post("/api/me/delete", ana["token"])
    assert await sign_in(site, anas) == "not-found"
