"""What a page fetches at once, what it leaves for later, and how it does without."""

import re
import shutil

import pytest
from playwright.async_api import expect

from stonefall import app
from stonefall.bundled import bundled_folder
from stonefall.web.assets import ASSETS
from tests.support.charts import SMALL, built_in
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

NOT_LOADED = "A part of this page could not be loaded. Reload it to try again."
NAME_OF_CHUNK = re.compile(r"[\w-]+-[\w-]{8}\.(?:js|css)")


def files_of(site, page):
    assets = site.app[ASSETS]
    return {*assets.styles(page), *assets.scripts(page), assets.boot, assets.logo}


def watch_files(page):
    """The addresses of the client's files that are on their way, and of those that have arrived."""
    waiting, arrived = set(), set()

    def note(request, add, remove=None):
        for address in re.findall(r"/static/.+", request.url):
            add.add(address)
            (remove or set()).discard(address)

    page.on("request", lambda request: note(request, waiting))
    page.on("requestfinished", lambda request: note(request, arrived, waiting))
    return waiting, arrived


async def withhold_lazy_chunks(site, player, answer=lambda route: route.abort()):
    """Gives the list of the requests for them."""
    first, withheld = files_of(site, "room"), []

    async def withhold(route):
        withheld.append(route)
        await answer(route)

    await player.page.route(
        lambda url: "/static/" in url and url.removeprefix(site.url) not in first, withhold
    )
    return withheld


def another_build(folder):
    """Of the client, in which no script or sheet has the name that it has in this one."""
    shutil.copytree(bundled_folder("web_client") / "dist", folder)
    chunks = list((folder / "static").iterdir())
    names = {chunk.name: f"next-{chunk.name}" for chunk in chunks}
    for path in [folder / "manifest.json", *chunks]:
        text = NAME_OF_CHUNK.sub(lambda name: names.get(name[0], name[0]), path.read_text())
        path.unlink()
        path.with_name(names.get(path.name, path.name)).write_text(text)
    return folder


@pytest.mark.parametrize("genre", ["stostone", "sum-star", "tapa-loop"])
async def test_a_guest_gets_to_the_board_with_every_lazy_chunk_refused(site, player, genre):
    ana = await player()
    withheld = await withhold_lazy_chunks(site, ana)
    code = await site.new_room(chart={"source": "collection", "id": built_in(genre)[0]})
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.press("Start")
    await ana.has_board()
    await ana.sees("cells to decide", within="#verdict")
    await eventually(lambda: withheld)


async def test_the_home_page_fetches_the_room_ahead_and_its_last_cards_only_when_scrolled_to(site, player):
    ana = await player(phone=True)
    _, arrived = watch_files(ana.page)
    await ana.page.goto(site.url)
    await expect(ana.page.locator("#showcase .board")).to_be_attached()
    await eventually(lambda: arrived >= files_of(site, "room") - {site.app[ASSETS].logo})
    own_chart = ana.page.get_by_role("heading", name="Bring your own chart")
    await expect(own_chart).to_have_count(0)
    assert not [address for address in arrived if "/charts-" in address]
    await ana.page.locator("#tilings").scroll_into_view_if_needed()
    await expect(own_chart).to_be_visible()


async def test_the_rivals_are_there_before_the_countdown_ends(serve, player):
    site, ana = await serve(countdown_ms=60_000), await player()
    code = await site.new_room()
    bot = await site.join(code, "Bot")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await bot.send("start")
    await ana.sees("Bot", within="#racers")
    await expect(ana.cells).to_have_count(0)


@pytest.mark.parametrize("status", [404, None], ids=["upgraded", "unreachable"])
async def test_a_race_that_was_begun_while_its_files_could_be_had_shows_its_results(site, player, status):
    ana = await player()
    waiting, _ = watch_files(ana.page)
    await race_against_bot(site, ana)
    await eventually(lambda: not waiting)
    await ana.page.route("**/static/**", lambda route: route.fulfill(status=404) if status else route.abort())
    await ana.mark(*SMALL.dark)
    await ana.press("Rules")
    await ana.sees("After the drop")
    await ana.press("Close")
    await ana.press("Menu")
    await ana.press("Fill the rest White")
    await ana.sees("Solved!")
    await expect(ana.page.get_by_text(NOT_LOADED)).to_have_count(0)


async def test_a_tab_that_stays_open_over_an_upgrade_gets_the_rest_of_its_files(
    serve, player, monkeypatch, tmp_path
):
    old, ana, passed_on = await serve(), await player(), {}
    code = await old.new_room()
    await ana.join("Ana", f"{old.url}/r/{code}")
    folder, assets = another_build(tmp_path / "dist"), app.assets.Assets
    monkeypatch.setattr(app.assets, "Assets", lambda _, branding: assets(folder, branding))
    new = await serve()

    async def from_new_release(route):
        address = route.request.url.removeprefix(old.url)
        answer = await route.fetch(url=new.url + address, headers={"Origin": new.url})
        passed_on[address] = answer.status
        await route.fulfill(response=answer)

    await ana.page.route(re.compile(r"/static/.+\.(js|css)"), from_new_release)
    await ana.press("Start")
    await ana.has_whole_race()
    await ana.mark(*SMALL.dark)
    await ana.press("Fill rest")
    await ana.sees("Solved!")
    assert set(passed_on.values()) == {200}
    assert passed_on.keys().isdisjoint(new.app[ASSETS].files)
    await expect(ana.page.get_by_text(NOT_LOADED)).to_have_count(0)
    await ana.page.unroute_all(behavior="wait")


async def test_a_race_goes_on_without_the_parts_that_cannot_be_loaded(site, player):
    ana, code = await player(), await site.new_room()
    bot = await site.join(code, "Bot")
    await withhold_lazy_chunks(site, ana, lambda route: route.fulfill(status=404))
    await ana.join("Ana", f"{site.url}/r/{code}")
    await bot.send("start")
    await ana.has_board()
    await ana.sees(NOT_LOADED)
    await ana.mark(*SMALL.dark)
    await ana.press("Fill rest")
    await bot.until(lambda: [result["name"] for result in bot.room["results"]] == ["Ana"])
    await ana.sees(NOT_LOADED)
    await ana.shot("not-loaded")
    await ana.page.unroute_all()
    await ana.page.reload()
    await ana.sees("Solved!")
    await expect(ana.page.get_by_text(NOT_LOADED)).to_have_count(0)


async def test_a_fault_is_told_even_if_its_words_cannot_be_had(site, player):
    ana = await player()
    await ana.page.route("**/api/catalogue", lambda route: route.abort())
    await race_against_bot(site, ana)
    await ana.mark(0)
    await ana.press("Fill rest")
    await ana.sees("A rule is broken.", within="#verdict")
    await ana.page.unroute_all()
    await ana.finds_fault("A room has no stone.")


@pytest.mark.parametrize("reachable", [True, False])
async def test_a_gamepad_is_plugged_in_during_a_race(site, player, reachable):
    ana = await player()
    waiting, _ = watch_files(ana.page)
    await race_against_bot(site, ana)
    await eventually(lambda: not waiting)
    if not reachable:
        await ana.page.route("**/static/**", lambda route: route.abort())
    await ana.page.evaluate("""() => {
      navigator.getGamepads = () => [{buttons: [{pressed: true}]}];
      dispatchEvent(new Event("gamepadconnected"));
    }""")
    await ana.shows("#??? ???? ???? ????")
