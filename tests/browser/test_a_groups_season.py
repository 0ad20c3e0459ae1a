import re

import pytest
from playwright.async_api import expect

from tests.support.friends import TINY, stock_chart


def dark_cells(chart):
    return [cell for cell, mark in enumerate(chart.answer) if mark == 1]


def rows_of(person, table):
    return person.page.get_by_role("table", name=table, exact=True).locator("tbody tr")


async def race(site, clock, order, chart):
    """Whoever is host starts it, and they finish in that order."""
    code = order[0].page.url.split("/r/")[1][:6]
    host = (await site.registry.state_of(code)).host
    for person in order:
        for name in ("Ana", "Ben", "Cy"):
            await person.sees(name, within="main")
    for person in order:
        if (await person.guest())["id"] == host:
            await person.touch(person.page.get_by_role("button", name=re.compile("^Start")))
            if await person.page.locator("#confirm").count():
                await person.touch(person.page.locator("#confirm .primary"))
    for person in order:
        await person.has_whole_race()
    for person in order:
        await person.solve(dark_cells(chart))


@pytest.mark.slow
async def test_three_friends_go_from_a_race_to_a_group_and_its_table(site, clock, player):
    clock.set("2040-03-05T19:00")
    ana, ben, cy = everyone = [await player(), await player(phone=True), await player()]
    code = await site.new_room(chart=TINY)
    for person, name in zip(everyone, ("Ana", "Ben", "Cy"), strict=True):
        await person.join(name, f"{site.url}/r/{code}")
    await race(site, clock, everyone, await stock_chart(site, 0))
    await ana.press("Keep this group")
    for person in (ben, cy):
        await person.press("Join the group")
        await person.sees("Find it again on the home page")
    (group,) = (await site.get("/api/groups", (await ana.guest())["token"]))["groups"]
    home = f"{site.url}/groups/{group}"

    await ana.page.goto(home)
    await ana.press("Choose the kind of chart")
    await ana.page.get_by_label("Size").select_option("4x4")
    await ana.page.get_by_label("Difficulty").select_option("easy")
    await ana.shot("season-chooser")
    await ana.press("Save")
    await expect(ana.page.locator("#week-chart")).to_contain_text("easy")
    await ana.shots_in_both_themes("season-new")

    for person in everyone:
        await person.page.goto(home)
        await person.press("Race now" if person is ana else "Join them")
        await person.page.wait_for_url("**/r/*")
    host = await site.visit(ana.page.url.split("/r/")[1][:6], like=await ana.guest())
    await host.answer(host.send("configure", chart=TINY), "update")
    await host.socket.close()
    await race(site, clock, [cy, ana, ben], await stock_chart(site, 1))

    chart = await stock_chart(site, 2)
    for before, (person, day, seconds) in enumerate(((ana, "06", 200), (ben, "08", 100), (cy, "11", 300))):
        clock.set(f"2040-03-{day}T12:00")
        await person.page.goto(home)
        await expect(rows_of(person, "The week's chart")).to_have_count(before)
        await expect(person.page.locator("#week-chart").get_by_text("Replay", exact=True)).to_have_count(0)
        await person.press("Start your run")
        await person.has_whole_race()
        for rival in ("Ana", "Ben")[:before]:
            await person.sees(rival, within="#racers")
        clock.shift_ms += 1000 * seconds
        await person.solve(dark_cells(chart))
        await person.touch(person.page.get_by_role("link", name="Back to the group"))
        await expect(person.page.locator("#week-chart").get_by_text("Replay", exact=True)).to_have_count(
            before + 1
        )

    # Ana's page has been open since Tuesday.
    for person in everyone:
        await expect(rows_of(person, "This season")).to_have_text(
            [
                re.compile("^1Ben.*1 from races.*15 from the week's chart16 points$"),
                re.compile("^2Ana.*2 from races.*10 from the week's chart12 points$"),
                re.compile("^3Cy.*3 from races.*5 from the week's chart8 points$"),
            ]
        )
    await expect(rows_of(ben, "Head to head")).to_have_text(["Ana101", "Cy101"])
    assert await ben.fits_the_width()
    for person in (ana, ben):
        await person.shots_in_both_themes("season-played")
        await person.page.locator("#season").evaluate("card => card.scrollIntoView()")
        await person.shots_in_both_themes("season-table")

    clock.set("2040-04-02T12:00")
    await ben.page.reload()
    await expect(rows_of(ben, "Past winners")).to_have_text([re.compile("Jan.*Mar 2040Ben16 points")])
    await ben.touch(rows_of(ben, "Past winners").get_by_role("link"))
    await expect(ben.page.locator("#season")).to_contain_text("15 from the week's chart")
    await expect(ben.page.get_by_role("heading", name="The season of")).to_be_in_viewport()
    await ben.shot("season-past")
