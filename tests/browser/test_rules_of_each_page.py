import pytest
from playwright.async_api import expect

from tests.support.charts import built_in
from tests.support.days import ghost_of_daily, pin, play

pytestmark = pytest.mark.slow


async def explains(player, name, genre):
    await player.press("Rules")
    await expect(player.page.get_by_role("dialog", name=f"{name} rules")).to_be_visible()
    await player.keys("Escape")
    await player.press("Menu")
    links = await player.page.locator("[href^='/learn']").evaluate_all("all => all.map(a => a.search)")
    assert set(links) == {f"?genre={genre}"}
    await player.keys("Escape")


async def test_the_rules_and_the_lesson_are_those_of_the_genre_on_the_page(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05", chart=built_in("sum-star")[1], track="variety")
    ana = await player()
    await ana.page.goto(f"{site.url}/solo")
    await ana.sees("0 of 87 solved")
    await explains(ana, "Sto-stone", "stostone")
    await ana.page.get_by_role("radio", name="Karst").check()
    await explains(ana, "Karst", "karst")

    guest = await play(site, clock, "Ana", guest=await ana.guest(), query="?track=variety")
    ghost = await ghost_of_daily(site, guest, "?track=variety")
    code = (await site.get("/api/daily?track=variety", guest["token"]))["attempt"]
    for path in ("/daily?track=variety", f"/ghost/{ghost['id']}", f"/r/{code}/1"):
        await ana.page.goto(site.url + path)
        await ana.sees("Sum Star", within="#billing")
        await explains(ana, "Sum Star", "sum-star")
