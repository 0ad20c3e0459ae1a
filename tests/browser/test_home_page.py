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
    await ana.page.goto(f"{site.url}/daily")
    await site.post("/api/me", (await ana.guest())["token"], name="Ana")
    await ana.sees("Be the first")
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
