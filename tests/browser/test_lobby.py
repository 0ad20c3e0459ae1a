"""The lobby is short, and what it folds away can be found, and is told to everyone."""

import re

import pytest
from playwright.async_api import expect

from tests.support.lobby import chart_tile, choose_built_in, open_options, open_picker

HEIGHT = "document.documentElement.scrollHeight"


async def host_and_guest(site, player, phone=True):
    url = f"{site.url}/r/{await site.new_room(chart=None)}"
    host = await (await player(phone=phone)).join("Ana", url)
    guest = await (await player(phone=phone)).join("Ben", url)
    await host.sees("2 racers")
    return host, guest


async def test_a_phones_lobby_is_short_and_needs_no_more_code_or_pictures(site, player):
    ana, ben = await host_and_guest(site, player)
    assert await ben.page.evaluate(HEIGHT) < await ana.page.evaluate(HEIGHT) <= 1.5 * 667
    fetched = await ana.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [name for name in fetched if re.search("extras|catalogue|qr.svg", name)]
    await ana.touch(ana.page.get_by_text("More ways to invite"))
    await expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()
    await expect(ana.page.get_by_label("Link to this room")).to_have_value(ana.page.url)


async def test_whatever_the_host_changes_in_the_fold_is_told_to_a_guest(site, player):
    ana, ben = await host_and_guest(site, player)
    await open_options(ana)
    for label, value, told in [
        ("Time limit", "120", "2 minutes"),
        ("Boards are shown", "open", "Open boards"),
        ("Rounds", "3", "A series of 3 rounds"),
        ("Head start for Ana", "10", "Ana has a head start of 10 seconds."),
        ("Teams", "scored", "Teams score, a board each."),
    ]:
        await ana.page.get_by_role("combobox", name=label).select_option(value)
        await ben.sees(told)
    for label, told in [
        ("Allow solving aids", "No solving aids"),
        ("Rotate genres", "Another genre each round"),
        ("List on the home page", "Public"),
    ]:
        await ana.touch(ana.page.get_by_label(label))
        await ben.sees(told)
    await ana.touch(ana.page.get_by_label("Rated"))
    await ana.sees("cannot be rated")
    await expect(ana.page.get_by_label("Rated")).not_to_be_checked()
    assert await ana.fits_the_width()


async def test_computers_added_faster_than_the_room_answers_all_arrive(site, player):
    ana = await player()
    await ana.join("Ana", f"{site.url}/r/{await site.new_room()}")
    await open_options(ana)
    await ana.page.get_by_role("button", name="Add a computer").evaluate_all(
        "async (all) => { for (const each of all) await each.click(); }"
    )
    await ana.sees("6 racers")


@pytest.mark.parametrize("phone", [True, False])
async def test_a_chart_is_chosen_by_a_picture_that_shows_nothing_of_it(site, player, phone):
    ana, ben = await host_and_guest(site, player, phone)
    await open_picker(ana, "Karst")
    await ben.sees("Karst small, easy")
    await ana.page.get_by_label("Size").select_option("large")
    await ana.press("Use a fresh chart")
    await ben.sees("Karst large, easy")

    await choose_built_in(ana, "Pebble", "Sto-stone")
    await ben.sees("Built-in chart")
    await expect(ben.page.get_by_text("Pebble")).to_have_count(0)
    # Looking through the genres keeps the chart.
    await open_picker(ana, "Karst")
    await ana.page.get_by_role("radio", name="Sto-stone").check()
    await expect(chart_tile(ana, "Pebble")).to_have_attribute("aria-current", "true")
    pictures = await ana.page.locator("dialog :is(img, svg)").evaluate_all("all => all.map(({src}) => src)")
    assert len(pictures) == 9 + 24
    assert all("/mosaics/" in source for source in pictures)
    await ana.press("Close")
    await ana.sees("Built-in chart: Pebble")
    assert not (await site.get("/api/collection", (await ana.guest())["token"]))["charts"]["pebble"]["seen"]


async def test_only_those_with_a_record_to_lose_hear_what_a_built_in_chart_costs(site, player):
    code, ana = await site.new_room(chart={"source": "collection", "id": "pebble"}), await player()
    note = ana.page.get_by_text("you can still solve it later, but not for a record")
    async with ana.page.expect_request_finished(lambda request: request.url.endswith("/api/collection")):
        await ana.page.goto(f"{site.url}/r/{code}")
    await ana.join("Ana")
    await expect(note).to_be_hidden()

    token = (await ana.guest())["token"]
    for begun, words in [("marble", note), ("pebble", ana.page.get_by_text("Your own clock is running"))]:
        game = await site.post("/api/solo", token, chart={"source": "collection", "id": begun})
        await ana.page.goto(game["url"])
        await ana.has_board()
        await ana.page.goto(f"{site.url}/r/{code}")
        await expect(words).to_be_visible()


async def test_a_line_being_typed_outlasts_the_start_with_its_focus(serve, player):
    site, ana = await serve(countdown_ms=600_000), await player()
    code = await site.new_room()
    host = await site.join(code, "Host")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await expect(ana.button("Ready")).to_be_focused()
    field = ana.page.get_by_label("Message")
    await field.fill("Good lu")
    await host.send("start")
    await ana.sees("Get ready.")
    await expect(field).to_have_value("Good lu")
    await expect(field).to_be_focused()


async def test_a_named_player_who_makes_a_room_is_seated_at_once(site, player):
    ana = await player()
    await ana.page.goto(site.url)
    await site.post("/api/me", (await ana.guest())["token"], name="Ana")
    await ana.press("Create a race")
    await expect(ana.page.get_by_role("list", name="Who is here")).to_contain_text("Ana")
    await expect(ana.button("Start")).to_be_visible()
