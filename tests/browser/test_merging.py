"""A browser that has played comes back to a profile."""

import pytest
from playwright.async_api import expect

from tests.support.axe import wcag_faults
from tests.support.days import pin, play


@pytest.mark.parametrize(("button", "games", "phone"), [("Merge", 1, True), ("Keep apart", 0, False)])
async def test_the_person_is_asked_whether_the_earlier_games_are_theirs(
    site, clock, player, button, games, phone
):
    await pin(site, (await site.get("/api/daily"))["date"])
    ana, app = await site.post("/api/guests"), await player(phone=phone)
    await site.post("/api/me", ana["token"], name="Ana")
    await app.page.goto(site.url)
    await play(site, clock, "Annie", 30, await app.guest())
    await app.page.goto((await site.post("/api/me/recovery", ana["token"]))["url"])
    await app.press("Recover")
    await app.sees("Are you also Annie?")
    await app.keys("Escape")
    await app.sees("This browser's earlier player has 1 game.")
    assert await wcag_faults(app.page) == []
    if phone:
        await app.page.reload()
        await app.sees("Are you also Annie?")
    await app.shots_in_both_themes(f"merge-{'phone' if phone else 'desk'}")
    await expect(app.button(button)).to_be_enabled()
    async with app.page.expect_event("load"):
        await app.press(button)
        if not phone:
            await app.page.reload()
    await app.page.wait_for_load_state("networkidle")
    await expect(app.page.locator("#merge")).to_be_hidden()
    await expect(app.page.get_by_label("Name", exact=True)).to_have_value("Ana")
    profile = await site.get("/api/me", (await app.guest())["token"])
    assert (profile["id"], profile["games"], profile["streak"]) == (ana["id"], games, games)
