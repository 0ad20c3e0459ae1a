"""What a page fetches at once, what it leaves for later, and how it does without."""

import re

import pytest
from playwright.async_api import expect

from stonefall.bundled import bundled_folder
from stonefall.web.assets import Assets
from tests.support.charts import SMALL, built_in
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

PAGES = Assets(bundled_folder("web_client")).modules


def scripts_fetched_by(page):
    names = []
    page.on("request", lambda request: names.extend(re.findall(r"/static/\w+/(js/.+)", request.url)))
    return names


async def upgrade_server(player):
    """The files of the page's own release are gone, once the modules on their way have their own imports."""
    await player.page.evaluate("""() => Promise.all(performance.getEntriesByType("resource")
      .filter(({name}) => name.endsWith(".js") && !/theme|old_browser/.test(name))
      .map(({name}) => import(name))).then(() => {})""")
    await player.page.route("**/static/**", lambda route: route.fulfill(status=404))


async def test_each_page_preloads_just_what_the_browser_needs_to_link_it(site, player):
    ana = await player()
    fetched = scripts_fetched_by(ana.page)
    version = Assets(bundled_folder("web_client")).version
    for modules in PAGES.values():
        # A page with no hints and no scripts. On it the entry is linked, and then fails for want of elements.
        await ana.page.goto(f"{site.url}/healthz")
        fetched.clear()
        await ana.page.evaluate("url => import(url).catch(() => {})", f"/static/{version}/{modules[0]}")
        assert sorted(fetched) == sorted(modules)


async def test_a_guest_gets_to_the_board_on_preloaded_modules_alone(site, player):
    ana = await player()
    later = re.compile(rf"/static/\w+/(?!{'|'.join(PAGES['room'])}|js/ui/theme|js/ui/old_browser)js/")
    await ana.page.route(later, lambda route: route.abort())
    await ana.join("Ana", f"{site.url}/r/{await site.new_room()}")
    await ana.press("Start")
    await ana.mark(0)
    await ana.shows("#??? ???? ???? ????")


async def test_a_board_with_digits_waits_for_its_parts_which_are_asked_for_in_the_lobby(site, player):
    ana, held = await player(), []
    await ana.page.route("**/digits.js", lambda route: held.append(route))
    code = await site.new_room(chart={"source": "collection", "id": built_in("sum-star")[0]})
    await ana.join("Ana", f"{site.url}/r/{code}")
    await eventually(lambda: held)
    await ana.press("Start")
    await expect(ana.page.get_by_role("timer")).to_be_visible()
    await expect(ana.page.locator("#toolbar button").first).to_be_attached()
    await expect(ana.cells).to_have_count(0)
    await held[0].continue_()
    await ana.has_board()
    await ana.keys("5")
    await expect(ana.page.locator("#table .digits .entered")).to_have_text("5")


async def test_a_race_that_was_begun_before_an_upgrade_shows_its_results(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await ana.mark(SMALL.dark[0])
    await ana.has_fetched("outcome", "feed", "menu")
    await upgrade_server(ana)
    await ana.mark(*SMALL.dark[1:])
    await ana.press("Menu")
    await ana.press("Fill the rest White")
    await ana.sees("Solved!")
    await expect(ana.page.locator("#not-loaded")).to_be_hidden()


async def test_a_tab_that_stays_open_over_an_upgrade_gets_the_rest_of_its_files(serve, player):
    old, ana, passed_on = await serve(), await player(), []
    await race_against_bot(old, ana)
    new = await serve(accent="#1a7f64")

    async def from_new_release(route):
        url = route.request.url.replace(old.url, new.url)
        passed_on.append(await route.fetch(url=url, headers={"Origin": new.url}))
        await route.fulfill(response=passed_on[-1])

    await ana.page.route("**/static/**", from_new_release)
    await ana.press("Rules")
    await ana.sees("After the drop")
    await ana.page.get_by_text("Controls", exact=True).click()
    assert {answer.status for answer in passed_on} == {200}
    await expect(ana.page.locator("#not-loaded")).to_be_hidden()
    await ana.page.unroute_all(behavior="wait")


async def test_a_race_goes_on_without_the_parts_that_cannot_be_loaded(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    await upgrade_server(ana)
    await ana.mark(*SMALL.dark)
    await ana.press("Rules")
    await ana.sees("Stones never touch across a wall.")
    await ana.sees("Could not load the pictures or the controls.")
    await ana.press("Close")
    await expect(ana.page.locator("#not-loaded")).to_be_hidden()
    await ana.press("Fill rest")
    await bot.until(lambda: [result["name"] for result in bot.room["results"]] == ["Ana"])
    await ana.sees(re.compile("Could not load .*the results.* Reload the page to try again."))
    await ana.shot("not-loaded")
    await ana.page.unroute("**/static/**")
    await ana.page.reload()
    await ana.sees("Solved!")


async def test_the_rules_bring_the_list_of_controls_once(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/me")
    for _ in range(2):
        await ana.page.locator("#rules-body").evaluate("body => body.replaceChildren()")
        await ana.press("Rules")
        await ana.sees("After the drop")
        await ana.keys("Escape")
    await ana.press("Rules")
    await ana.page.get_by_text("Controls", exact=True).click()
    await expect(ana.page.locator("dt", has_text="Z Y").locator("kbd")).to_have_text(["Z", "Y"])


@pytest.mark.parametrize("reachable", [True, False])
async def test_a_gamepad_is_plugged_in_during_a_race(site, player, reachable):
    ana = await player()
    await race_against_bot(site, ana)
    if not reachable:
        await ana.page.route("**/static/**", lambda route: route.abort())
    await ana.page.evaluate("""() => {
      navigator.getGamepads = () => [{buttons: [{pressed: true}]}];
      dispatchEvent(new Event("gamepadconnected"));
    }""")
    if not reachable:
        await ana.sees("Could not load the gamepad's controls.")
        await ana.mark(0)
    await ana.shows("#??? ???? ???? ????")
