"""A solo game in a browser, and what its board says."""

from tests.support.charts import built_in


async def alone(site, player, genre="stostone", index=0, **options):
    """With a second tab, which can set many marks at once."""
    (key, chart), ana = built_in(genre, index), await player(**options)
    choice = {"source": "collection", "id": key}
    await ana.page.goto(f"{site.url}/me")
    made = await ana.page.request.post(f"{site.url}/api/solo", data={"chart": choice})
    code = (await made.json())["code"]
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.has_whole_race()
    ana.tab, ana.line = await site.visit(code, like=await ana.guest()), ana.page.locator("#verdict")
    await ana.tab.seated()
    return ana, chart


async def labelled(ana, words):
    labels = await ana.cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    return [cell for cell, label in enumerate(labels) if f", {words}," in label]


async def all_of_the_line_shows(ana):
    assert await ana.line.evaluate("line => line.scrollHeight <= line.clientHeight")
