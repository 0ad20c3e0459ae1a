"""A player who cannot be lost: passkeys, codes from another device, and the offer of a way back."""

import pytest
from playwright.async_api import expect

from stonefall.features.passkeys.codes import CODE_LIFE_MS
from tests.support.axe import wcag_faults
from tests.support.charts import built_in
from tests.support.days import pin, play

pytestmark = pytest.mark.slow

PLAYED_BEFORE = "I have played before"


@pytest.fixture
def local(site):
    """The one address without HTTPS at which a browser allows passkeys."""
    return site.url.replace("127.0.0.1", "localhost")


async def with_authenticator(person):
    devtools = await person.page.context.new_cdp_session(person.page)
    await devtools.send("WebAuthn.enable")
    options = {"protocol": "ctap2", "transport": "internal", "hasResidentKey": True}
    options |= {"hasUserVerification": True, "isUserVerified": True}
    await devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    return person


async def with_streak(site, clock, person, url):
    await person.page.goto(url)
    guest = await person.guest()
    for number, day in enumerate(("2040-03-05", "2040-03-06"), 1):
        await person.page.goto(f"{url}/daily", wait_until="networkidle")
        await expect(person.page.locator("#keep-offer")).to_be_hidden()
        clock.set(f"{day}T12:00")
        await pin(site, day, chart=built_in("stostone", number)[1])
        await play(site, clock, "Ana", 30, guest)
    await person.page.goto(f"{url}/daily")
    await person.sees("Keep your streak safe")
    return guest


async def clear_browser(person):
    await person.page.evaluate("localStorage.clear()")
    await person.page.context.clear_cookies()


async def test_a_player_adds_a_passkey_clears_the_browser_and_gets_everything_back(
    site, local, clock, player
):
    ana = await with_authenticator(await player(phone=True))
    guest = await with_streak(site, clock, ana, local)
    await site.post("/api/groups", guest["token"], title="Club")
    await ana.button("Not now").scroll_into_view_if_needed()
    await ana.shots_in_both_themes("offer")
    assert await wcag_faults(ana.page) == []
    await ana.press("Add a passkey")
    await ana.sees("Passkey added.")
    await expect(ana.page.locator("#keep-offer")).to_be_hidden()
    before = await site.get("/api/me", guest["token"])
    assert (before["streak"], before["games"], len(before["groups"])) == (2, 2, 1)

    await clear_browser(ana)
    await ana.page.goto(f"{local}/r/{await site.new_room()}")
    await expect(ana.button(PLAYED_BEFORE)).to_be_visible()
    await ana.shot("join")
    await ana.press(PLAYED_BEFORE)
    await expect(ana.button("Use a passkey")).to_be_visible()
    await ana.shots_in_both_themes("played-before")
    assert await wcag_faults(ana.page) == []
    await ana.press("Use a passkey")
    await expect(ana.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    await expect(ana.button(PLAYED_BEFORE)).to_be_hidden()
    assert await site.get("/api/me", (await ana.guest())["token"]) == before
    await ana.page.goto(f"{local}/daily", wait_until="networkidle")
    await ana.sees("Streak: 2 days")
    await expect(ana.page.locator("#keep-offer")).to_be_hidden()

    await ana.page.goto(f"{local}/me")
    await ana.sees("Last used")
    await ana.shot("profile")
    await ana.press("Go to your devices")
    await expect(ana.button("Add a device")).to_be_in_viewport()
    await ana.press("Add a passkey")
    await ana.sees("This device already has a passkey for your profile.")
    await ana.shot("passkeys")
    await ana.press("Remove")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Remove"))
    await ana.sees("Passkey removed.")
    await clear_browser(ana)
    await ana.page.reload(wait_until="networkidle")
    await expect(ana.button("Add a passkey")).to_be_hidden()
    await ana.shot("empty-profile")
    await ana.press(PLAYED_BEFORE)
    await ana.press("Use a passkey")
    await ana.sees("This passkey belongs to no player here.")


async def test_where_passkeys_cannot_be_had_the_offer_is_the_recovery_link(site, clock, player):
    ana = await player()
    guest = await with_streak(site, clock, ana, site.url.replace("127.0.0.1", "home.test"))
    await expect(ana.button("Add a passkey")).to_be_hidden()
    await ana.press("Show recovery link")
    token = (await ana.page.get_by_label("Recovery link").input_value()).partition("#")[2]
    _, owner = await site.call("POST", "/api/me/recover/check", guest["token"], json={"token": token})
    assert owner["is_you"]
    await ana.shot("offer-link")
    await ana.page.reload(wait_until="networkidle")
    await expect(ana.page.locator("#keep-offer")).to_be_hidden()


@pytest.mark.parametrize("answer", ["declined", "ignored"])
async def test_the_offer_does_not_nag(site, clock, player, answer):
    ana = await player()
    await with_streak(site, clock, ana, site.url)
    if answer == "declined":
        await ana.press("Not now")
    else:
        for day in (11, 12):
            await ana.page.clock.set_fixed_time(f"2040-03-{day}T12:00")
            await ana.page.reload(wait_until="networkidle")
            await ana.sees("Keep your streak safe")
        await ana.page.clock.set_fixed_time("2040-03-13T12:00")
    await ana.page.reload(wait_until="networkidle")
    await ana.sees("Streak: 2 days")
    await expect(ana.page.locator("#keep-offer")).to_be_hidden()


async def test_an_offer_below_the_fold_is_not_passed_over(site, clock, player):
    ana = await player(phone=True, viewport={"width": 360, "height": 500})
    await with_streak(site, clock, ana, site.url)
    for day in (11, 12, 13):
        await ana.page.clock.set_fixed_time(f"2040-03-{day}T12:00")
        await ana.page.reload()
        await ana.sees("Keep your streak safe")


@pytest.mark.parametrize("place", ["tournament", "room", "hosting"])
async def test_a_member_in_a_chat_apps_browser_gets_into_what_is_closed_to_strangers(site, player, place):
    token, chat_app = (await site.post("/api/guests"))["token"], await player(phone=True)
    await site.post("/api/me", token, name="Ana")
    group = (await site.post("/api/groups", token, title="Club"))["id"]
    if place == "room":
        path, words = "/r/" + (await site.post(f"/api/groups/{group}/race", token))["code"], "Club"
    elif place == "hosting":
        made = await site.post("/api/tournaments", token, title="Cup", rounds=[{}])
        path, words = f"/t/{made['code']}/manage", "Only those with its link or code can find it."
    else:
        made = await site.post("/api/tournaments", token, title="Cup", rounds=[{}], group=group)
        path, words = f"/t/{made['code']}/manage", "Only the group's members can see it."
    await chat_app.page.goto(site.url + path)
    await expect(chat_app.button(PLAYED_BEFORE)).to_be_visible()
    await chat_app.shot(f"members-only-{place}")
    await chat_app.press(PLAYED_BEFORE)
    code = (await site.post("/api/me/sign-in-code", token))["code"]
    await chat_app.page.get_by_label("Code or recovery link").fill(code)
    await chat_app.press("Use it")
    await chat_app.press("Recover")
    await chat_app.sees(words)


async def test_a_code_from_the_other_device_works_once_and_brings_this_browsers_games(site, clock, player):
    laptop, phone, tablet = await player(), await player(phone=True), await player(phone=True)
    await laptop.page.goto(f"{site.url}/me")
    ana = await laptop.guest()
    await site.post("/api/me", ana["token"], name="Ana")
    await laptop.press("Add a device")
    code = await laptop.page.locator(".sign-in-code").inner_text()
    await laptop.shots_in_both_themes("code")
    assert await wcag_faults(laptop.page) == []
    await laptop.press("Copy it as a link")
    await expect(laptop.page.locator("#toasts :popover-open")).to_have_text("Link copied.")
    await laptop.shot("code-copied")

    await pin(site, (await site.get("/api/daily"))["date"])
    await phone.page.goto(f"{site.url}/me")
    await play(site, clock, "Ana", 30, await phone.guest())
    await tablet.page.goto(f"{site.url}/daily")
    for device in (phone, tablet):
        await device.press(PLAYED_BEFORE)
        await device.page.get_by_label("Code or recovery link").fill(code.lower())
    await phone.press("Use it")
    await phone.sees("Become")
    await phone.press("Recover")
    await expect(phone.button("Sign out")).to_have_count(2)
    assert (await site.get("/api/me", ana["token"]))["games"] == 1
    await laptop.sees("This code has been used.")
    await tablet.press("Use it")
    await tablet.sees("That code is wrong, has been used or has expired.")
    await tablet.shot("used-code")

    async with laptop.page.expect_response(lambda answer: answer.request.method == "POST") as made:
        await laptop.press("Show a new code")
    await tablet.page.goto((await (await made.value).json())["url"])
    await tablet.press("Recover")
    await expect(tablet.page.get_by_label("Name", exact=True)).to_have_value("Ana")


async def test_a_code_that_has_expired_is_no_longer_shown(site, clock, player):
    ana = await player(phone=True)
    await ana.page.clock.install()
    await ana.page.goto(f"{site.url}/me")
    async with ana.page.expect_response(
        lambda answer: "/sign-in-code" in answer.url and answer.request.method == "GET"
    ):
        await ana.press("Add a device")
    await ana.shot("code-phone")
    clock.shift_ms += CODE_LIFE_MS
    await ana.page.clock.fast_forward(CODE_LIFE_MS)
    await ana.sees("This code no longer works.")


async def test_a_groups_link_lets_a_player_back_in_and_a_member_is_offered_a_passkey(site, local, player):
    ana, chat_app = await site.post("/api/guests"), await player(phone=True)
    await site.post("/api/me", ana["token"], name="Ana")
    group = await site.post("/api/groups", ana["token"], title="Club")
    await chat_app.page.goto(f"{local}/groups/{group['id']}")
    await chat_app.press(PLAYED_BEFORE)
    await expect(chat_app.page.locator("#keep-offer")).to_be_hidden()
    code = (await site.post("/api/me/sign-in-code", ana["token"]))["code"]
    await chat_app.page.get_by_label("Code or recovery link").fill(code)
    await chat_app.press("Use it")
    await chat_app.press("Recover")
    await chat_app.sees("Keep your place safe")
    await chat_app.button("Add a passkey").scroll_into_view_if_needed()
    await chat_app.shot("offer-group")
    await expect(chat_app.button("Show recovery link")).to_be_hidden()
    await chat_app.page.evaluate("() => { navigator.credentials.create = () => Promise.reject(Error()) }")
    await chat_app.press("Add a passkey")
    await chat_app.sees("No passkey was added.")
    await expect(chat_app.button("Show recovery link")).to_be_visible()
