"""A chart in a blog, which a server on another origin serves."""

from html import escape

import pytest
from aiohttp import web
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.setter.formats.chart_file import write_chart_file
from tests.support.axe import wcag_faults
from tests.support.charts import SMALL, built_in
from tests.support.embeds import embedded
from tests.support.links import make_link
from tests.support.player import Player
from tests.support.published import correct

NO_STORAGE = """if (window !== top) for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, {get() { throw new DOMException("Blocked", "SecurityError"); }});"""
STRAYS = """() => [...document.querySelectorAll("#embed :is(button, a, svg, h1, h2)")].filter((each) => {
  const box = each.getBoundingClientRect();
  return box.width && (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
}).map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
async def blog(aiohttp_server):
    """Gives the address of a post that holds some markup."""
    posts = []

    async def post(request):
        body = posts[int(request.match_info["number"])]
        text = f"<!doctype html><meta name=viewport content='width=device-width'><input autofocus><br>{body}"
        return web.Response(text=text, content_type="text/html")

    app = web.Application()
    app.router.add_get(r"/{number:\d+}", post)
    server = await aiohttp_server(app)

    def publish(body):
        posts.append(body)
        return f"http://localhost:{server.port}/{len(posts) - 1}"

    return publish


def frame_of(url, width=560, height=680):
    return f'<iframe src="{escape(url)}" width={width} height={height} style="border: 0"></iframe>'


async def reader_of(visitor, post):
    """The visitor, inside the post's frame."""
    await visitor.page.goto(post)
    return Player(visitor.page.frames[1], visitor.phone)


async def test_a_maker_pastes_the_code_and_a_reader_solves_it_with_storage_blocked(site, player, blog):
    link, guest = await make_link(site, title='"><b>Cairn', author="Ana")
    maker = await player()
    await maker.page.context.add_cookies([{"name": "stonefall", "value": guest["token"], "url": site.url}])
    await maker.page.goto(f"{site.url}/challenge/{link}")
    await maker.press("Turn embedding on")
    await maker.press("Embed it")
    code = await maker.page.get_by_label("Code to paste into a page").input_value()
    await maker.sees("may have seen its chart", "#was-embedded")
    await maker.shots_in_both_themes("embed-maker")

    visitor = await player(by_hand=False)
    await visitor.page.context.add_init_script(NO_STORAGE)
    await visitor.page.goto(blog(code))
    await expect(visitor.page.frame_locator("iframe").get_by_role("gridcell")).to_have_count(16)
    ben = Player(visitor.page.frames[1])
    await ben.sees('"><b>Cairn')
    await expect(visitor.page.locator("input")).to_be_focused()
    await ben.mark(0, 1)
    await visitor.keys("z")
    await ben.shows("#??? ???? ???? ????")
    await ben.press("Drop")
    await expect(ben.button("Drop")).to_have_attribute("aria-pressed", "true")
    await ben.press("Fill rest")
    await expect(ben.page.locator("#verdict")).to_have_attribute("data-tone", "bad")
    await visitor.shot("embed-fault")
    await ben.press("Undo")
    await ben.press("Rules")
    await ben.sees("After the drop")
    await ben.press("Close")
    await ben.mark(*SMALL.dark[1:])
    await ben.sees("Solved!", "#solved")
    await visitor.shot("embed-solved")
    await ben.press("Play again")
    await ben.shows("?" * 16)
    assert await visitor.page.context.cookies() == []


async def test_marks_outlast_a_reload_and_a_verdict_outlasts_an_outage(site, player, blog):
    link, maker = await embedded(site)
    visitor, post = await player(phone=True), blog(frame_of(f"{site.url}/embed/{link}", 340, 500))
    await (await reader_of(visitor, post)).mark(*SMALL.dark)
    ben = await reader_of(visitor, post)
    await visitor.page.context.set_offline(True)
    await ben.press("Fill rest")
    await ben.sees("cannot be reached", "#verdict")
    await visitor.shot("embed-offline")
    await visitor.page.context.set_offline(False)
    await ben.press("Try again")
    await ben.sees("Solved!", "#solved")
    await site.post(f"/api/challenges/{link}/embedding", maker["token"], is_on=False)
    await (await reader_of(visitor, post)).sees("No chart to play")
    await visitor.shot("embed-closed")


@pytest.mark.slow
async def test_a_reader_keeps_their_marks_across_a_correction(site, player, blog):
    link, maker = await embedded(site)
    visitor, post = await player(), blog(frame_of(f"{site.url}/embed/{link}"))
    ben = await reader_of(visitor, post)
    await correct(site, link, maker)
    await ben.solve(SMALL.dark)
    await ben.press("Reload")
    await ben.sees("since you made these marks")
    await ben.sees("Solved!", "#solved")


async def test_the_browser_frames_no_other_page(site, browser, blog):
    link, _ = await embedded(site)
    paths = [
        f"/embed/{link}",
        "/",
        "/me",
        "/editor",
        f"/challenge/{link}",
        f"/r/{await site.new_room()}",
        "/none",
    ]
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.goto(blog("".join(frame_of(site.url + path) for path in paths)))
        assert [frame.url for frame in page.frames if site.url in frame.url] == [site.url + paths[0]]


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
async def test_every_genre_fits_every_frame(site, player, genre):
    link, _ = await embedded(
        site, text=write_chart_file(built_in(genre, -1)[1]), author="A setter with a long name"
    )
    ben = await player()
    await ben.page.goto(f"{site.url}/embed/{link}")
    for width, height in ((300, 300), (300, 500), (460, 300), (800, 300), (560, 680)):
        await ben.page.set_viewport_size({"width": width, "height": height})
        await expect(ben.cells.first).to_be_visible()
        await ben.shots_in_both_themes(f"embed-{genre}-{width}x{height}")
        assert (width, height, await ben.page.evaluate(STRAYS)) == (width, height, [])
        assert (await ben.page.locator("#table").bounding_box())["height"] > 150
    assert await wcag_faults(ben.page) == []
