import asyncio
import re

from playwright.async_api import expect

from tests.support.charts import built_in
from tests.support.days import begin, pin
from tests.support.player import race_against_bot

# The second press comes once the first has its answer, while the next page is still on its way.
PRESS_AGAIN_WHILE_LEAVING = """(button) => {
  const fetchAsUsual = fetch;
  window.fetch = (url, options) => {
    if (options) sessionStorage.posts = Number(sessionStorage.posts ?? 0) + 1;
    return fetchAsUsual(url, options);
  };
  addEventListener("beforeunload", () => button.click());
}"""


async def test_a_second_press_before_the_next_page_has_come_makes_nothing_more(site, player):
    ana = await player()
    await ana.opens_foot_of_home(site.url)
    await site.post("/api/me", (await ana.guest())["token"], name="Ana")
    await ana.page.get_by_label("New group").fill("Office")
    await ana.button("Create").evaluate(PRESS_AGAIN_WHILE_LEAVING)
    await ana.press("Create")
    await ana.sees("Copy invitation")
    assert await ana.page.evaluate("sessionStorage.posts") == "1"

    await ana.page.goto(site.url)
    await ana.button("Create a race").evaluate(PRESS_AGAIN_WHILE_LEAVING)
    await ana.press("Create a race")
    await ana.sees("Copy link")
    assert await ana.page.evaluate("sessionStorage.posts") == "2"


async def test_the_home_page_leads_back_to_an_unfinished_race_and_to_begun_dailies(site, player):
    today = (await site.get("/api/daily"))["date"]
    await pin(site, today, chart=built_in("stostone")[1])
    await pin(site, today, chart=built_in("sum-star")[1], track="variety")
    ana = await player(phone=True)
    back = ana.page.get_by_role("link", name="Back to your race")
    await ana.page.goto(site.url)
    await ana.sees("one attempt each")
    await expect(back).to_be_hidden()
    _, bot = await race_against_bot(site, ana)
    await ana.page.go_back()
    await expect(back).to_be_in_viewport(ratio=1)
    await ana.shot("home-unfinished")
    await ana.touch(back)
    await ana.has_board()

    await ana.page.go_back()
    await expect(back).to_be_visible()
    await bot.send("end", round=1)
    await bot.until(lambda: bot.phase == "finished")
    for query, label in [("", "Resume today's chart"), ("?track=variety", "Resume variety")]:
        await begin(site, await ana.guest(), query=query)
        await ana.looks_again()
        await ana.sees(label)
    await expect(back).to_be_hidden()


async def test_the_nine_tilings_are_fetched_when_they_come_into_view(site, player):
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    await expect(ana.page.locator("#tilings a")).to_have_count(9)
    await expect(ana.page.locator("#tilings img")).to_have_count(0)
    await ana.page.get_by_role("link", name="Kropki Switch").scroll_into_view_if_needed()
    pictures = ana.page.locator("#tilings img")
    await expect(pictures).to_have_count(9)
    await pictures.evaluate_all("all => Promise.all(all.map((picture) => picture.decode()))")
    await ana.shot("home-tilings")
    await ana.touch(ana.page.get_by_role("link", name="Karst"))
    await ana.sees("How to play Karst")


async def test_someone_who_creates_a_race_at_once_fetches_nothing_else_of_the_home_page(site, player):
    ana, held, asked = await player(), asyncio.Queue(), []
    await ana.page.route("**/api/rooms", lambda route: held.put_nowait(route))
    ana.page.on("request", lambda request: asked.append(request.url))
    await ana.page.goto(site.url)
    listing = await held.get()
    await ana.press("Create a race")
    making = await held.get()
    await listing.fulfill(json={"rooms": [], "yours": "BCDFGH"})
    await ana.sees("You have a race to finish.")
    await making.continue_()
    await ana.sees("Copy link")
    assert not [url for url in asked if re.search("extras|showcase|catalogue|/api/daily|/api/watch", url)]
