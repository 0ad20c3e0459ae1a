"""The server's profile is the truth about a player's name."""

from playwright.async_api import expect

from tests.support.days import pin, play


async def test_a_nameless_sender_of_a_challenge_is_asked_for_a_name_once(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    ana = await player(phone=True, permissions=["clipboard-read", "clipboard-write"])
    await ana.page.goto(site.url)
    guest = await play(site, clock, None, guest=await ana.guest())
    await ana.page.goto(f"{site.url}/daily")
    await ana.press("Challenge")
    await ana.gives_name("  ")
    await expect(ana.page.locator("dialog .error")).to_be_visible()
    await ana.shot("name-dialog")
    await ana.press("Cancel")
    assert (await site.get("/api/me", guest["token"]))["ghosts"] == []

    await ana.press("Challenge")
    await ana.gives_name("Ana")
    await ana.sees("against all who went before")
    await ana.page.reload()
    await ana.press("Challenge")
    await ana.sees("Link copied.")
    (ghost,) = (await site.get("/api/me", guest["token"]))["ghosts"]
    assert (await site.get(f"/api/ghosts/{ghost}"))["name"] == "Ana"


async def test_no_form_brings_back_a_name_that_another_device_changed_or_deleted(site, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    group = await site.post("/api/groups", (await site.post("/api/guests"))["token"], title="Office")
    ana = await player()
    await ana.page.goto(site.url)
    token, field = (await ana.guest())["token"], ana.page.get_by_label("Name", exact=True)
    for url, button, done in [
        (f"{site.url}/me", "Save", "Saved."),
        (group["url"], "Join", "This season"),
        (f"{site.url}/daily", "Start", "cells to decide"),
    ]:
        await site.post("/api/me", token, name="Old")
        await ana.page.goto(url)
        await expect(field).to_have_value("Old")
        await site.post("/api/me", token, name="New")
        await ana.press(button)
        await ana.sees(done)
        assert (await site.get("/api/me/name", token))["name"] == "New"

    await ana.page.goto(f"{site.url}/me")
    await expect(field).to_have_value("New")
    await site.post("/api/me/delete", token)
    await ana.press("Save")
    await expect(field).to_have_value("")
    assert (await site.get("/api/me/name", token))["name"] is None
