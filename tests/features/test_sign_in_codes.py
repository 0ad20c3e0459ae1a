"""A code from another device works once. A used, expired or guessed one gets nowhere."""

import asyncio
from collections import Counter

import pytest
import segno

from stonefall.features.passkeys import guesses
from stonefall.features.passkeys.codes import CODE_LIFE_MS
from stonefall.features.players.service import Players
from stonefall.web.identity import new_secret
from tests.support.traces import all_that_is_stored

WRONG = "AAAAAAAAA"


@pytest.fixture
async def ana(site, clock):
    # At the start of one of the periods in which guesses are counted.
    clock.set("2040-03-05T12:00:01")
    guest = await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name="Ana")
    return guest


async def show(site, token):
    made = await site.post("/api/me/sign-in-code", token)
    return made["code"], made["url"].partition("#")[2]


async def enter(site, token, address="192.0.2.1", path="/api/sign-in/code"):
    """The name that a new browser is given, or the refusal's code."""
    headers = {"Cookie": f"stonefall={new_secret()}", "X-Forwarded-For": address}
    _, answer = await site.call("POST", path, json={"token": token}, headers=headers)
    return answer.get("code") or answer["name"]


async def test_a_code_or_its_link_works_once_even_for_several_at_once(site, serve, ana, redis):
    other = await serve()
    code, link = await show(site, ana["token"])
    stored = str(await all_that_is_stored(site, redis))
    assert not any(part in stored for part in link.split("."))
    assert await enter(site, code, path="/api/sign-in/code/check") == "Ana"
    assert (await site.get("/api/me/sign-in-code", ana["token"]))["expires_at"]

    typed = f" {code[:3]}-{code[3:6]} {code[6:]}".lower()
    results = await asyncio.gather(*(enter(each, token) for each in (site, other) for token in (typed, link)))
    assert Counter(results) == {"Ana": 1, "not-found": 3}
    assert len((await site.get("/api/me/devices", ana["token"]))["devices"]) == 2
    assert (await site.get("/api/me/sign-in-code", ana["token"]))["expires_at"] is None


async def test_the_qr_code_holds_the_link(site, ana):
    made = await site.post("/api/me/sign-in-code", ana["token"])
    matrices = [segno.make(made["url"], micro=False, mask=mask).matrix for mask in range(8)]
    assert tuple(bytearray(map(int, row)) for row in made["qr"]) in matrices


@pytest.mark.parametrize("end", ["time", "a new code", "sign-out", "deletion", "merge"])
async def test_what_ends_a_code(site, ana, clock, end):
    headers = {"Cookie": f"stonefall={new_secret()}"}
    body = {"token": (await show(site, ana["token"]))[0]}
    async with site.http.post(f"{site.url}/api/sign-in/code", json=body, headers=headers) as answer:
        phone = answer.cookies["stonefall"].value
    code, link = await show(site, phone)
    if end == "time":
        clock.shift_ms += CODE_LIFE_MS
    elif end == "a new code":
        await show(site, ana["token"])
    elif end == "sign-out":
        device = (await site.get("/api/me/devices", phone))["this"]
        await site.post(f"/api/me/devices/{device}/sign-out", ana["token"])
    elif end == "deletion":
        await site.post("/api/me/delete", ana["token"])
    else:
        await site.service(Players).merging.merge(ana["id"], (await site.post("/api/guests"))["id"])
    assert await enter(site, code) == await enter(site, link) == "not-found"


async def test_a_wrong_link_or_a_browser_with_no_cookie_spends_nothing(site, ana):
    code, link = await show(site, ana["token"])
    for token in (f"{code}.", link[:-2], f"{WRONG}.{link.partition('.')[2]}", "short"):
        assert await enter(site, token) == "not-found"
    assert (await site.call("POST", "/api/sign-in/code", json={"token": code}))[1]["code"] == "no-identity"
    assert await enter(site, link) == "Ana"


async def test_an_address_has_ten_guesses_among_all_processes_and_routes(site, serve, ana, clock):
    code, _ = await show(site, ana["token"])
    for _ in range(guesses.MOST_FROM_ONE + 1):
        assert await enter(site, code, path="/api/sign-in/code/check") == "Ana"
    ways = [(each, f"/api/sign-in/code{end}") for each in (site, await serve()) for end in ("", "/check")]
    results = await asyncio.gather(*(enter(each, WRONG, path=path) for each, path in ways * 4))
    assert Counter(results) == {"not-found": 10, "too-fast": 6}
    assert await enter(site, code) == "too-fast"
    assert await enter(site, code, "192.0.2.2") == "Ana"
    clock.shift_ms += guesses.PERIOD_MS
    assert await enter(site, (await show(site, ana["token"]))[0]) == "Ana"


async def test_many_addresses_shut_typed_codes_out_and_not_links_and_one_alone_cannot(site, ana, monkeypatch):
    monkeypatch.setattr(guesses, "MOST_IN_ALL", 12)
    for _ in range(15):
        await enter(site, WRONG)
    results = [await enter(site, WRONG, f"192.0.2.{number}") for number in (2, 3, 4)]
    assert results == ["not-found", "not-found", "too-fast"]
    code, link = await show(site, ana["token"])
    assert (await enter(site, code, "192.0.2.5"), await enter(site, link)) == ("too-fast", "Ana")
