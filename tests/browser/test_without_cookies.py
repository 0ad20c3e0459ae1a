import pytest
from playwright.async_api import expect

from tests.support.days import ghost_of_daily, pin, play

pytestmark = pytest.mark.slow

NO_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError"); } });"""


async def test_each_page_works_or_says_that_it_needs_the_cookie(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    ben = await play(site, clock, "Ben")
    ghost = await ghost_of_daily(site, ben)
    group = await site.post("/api/groups", ben["token"], title="Office")
    await site.join(await site.new_room(public=True), "Cy")
    ana = await player(phone=True)

    async def drop_cookie(route):
        await ana.page.context.clear_cookies()
        await route.continue_()

    await ana.page.add_init_script(NO_STORAGE)
    await ana.page.route("**/api/**", drop_cookie)
    for path, works, button in [
        ("/", "Cy", "Quick race"),
        ("/learn", "Watch a solve", "Try the first chart"),
        (f"/ghost/{ghost['id']}", "Their time", "Start"),
    ]:
        await ana.page.goto(site.url + path)
        await ana.sees(works, within="main")
        await ana.press(button)
        await ana.sees("This needs the site's cookie")
    await ana.page.goto(f"{site.url}/daily")
    await ana.sees("Ben", within="#leaders")
    await ana.sees("Playing needs the site's cookie")
    await ana.shot("daily-no-cookie")
    for path in ("/solo", f"/groups/{group['id']}", f"/me#{ben['token']}"):
        await ana.page.goto(site.url + path)
        await ana.sees("A cookie is needed")
        await ana.sees("Allow it, and reload the page.")
    await expect(ana.button("Recover")).to_be_hidden()
    await ana.page.unroute_all(behavior="wait")
