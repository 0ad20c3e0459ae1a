"""An organiser prepares a tournament."""

import codecs
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, built_in
from tests.support.organiser import (
    agrees,
    co_hosts,
    dialog,
    field,
    lists,
    organises,
    rounds_of,
    saves_round,
    saves_settings,
    unfolds,
)
from tests.support.tournament import Event

pytestmark = pytest.mark.slow
SECOND = built_in("stostone", 8)[1]
A, B, C = ({"title": title} for title in "ABC")


def ms(*utc):
    return int(datetime(*utc, tzinfo=UTC).timestamp() * 1000)


async def planned(event, *names):
    return [tuple(each[name] for name in names) for each in (await event.programme())["rounds"]]


async def charts(event):
    return [(chart["source"], chart["genre"], chart["size"]) for (chart,) in await planned(event, "chart")]


async def test_a_template_makes_an_evening_in_one_click_and_it_can_be_copied_and_deleted(site, player):
    ana = await player()
    await ana.page.goto(site.url)
    await ana.press("Menu")
    await ana.touch(ana.page.locator("#menu").get_by_role("link", name="Tournaments"))
    await ana.button("Create: Puzzle evening").dblclick()
    await lists(ana, "Warm-up", "Round 1", "Round 2", "Round 3", "Semi-finals", "Final")
    await ana.sees("Top 4 go on")
    original = ana.page.url
    await ana.press("Make a copy")
    await ana.sees("This is the copy.")
    assert ana.page.url != original
    await ana.press("Delete")
    await agrees(ana, "its link stops working")
    yours = ana.page.get_by_role("table", name="Yours").get_by_role("row")
    await expect(yours).to_have_text(["Puzzle eveningNot started, 0 playersManage"])
    await ana.touch(ana.page.get_by_role("link", name="Manage"))
    await expect(ana.page).to_have_url(original)


async def test_rounds_are_added_changed_moved_and_taken_out_on_a_phone(site, player):
    ana = await player(phone=True)
    event = await organises(site, ana, A, B | {"cut": 4}, C | {"knockout": True})
    await ana.press("Add a round")
    await field(ana, "Chart").first.select_option("collection")
    await ana.page.get_by_role("radio", name="Kurotto").check()
    await field(ana, "Which one").select_option(built_in("kurotto")[0])
    await ana.shot("manage-built-in")
    await field(ana, "Raced as").select_option("warm-up")
    await field(ana, "Limit in minutes").fill("2.5")
    await saves_round(ana)
    await lists(ana, "A", "Warm-up", "B", "C")
    await ana.sees("You sit out")
    await ana.press("Move Warm-up up")
    await lists(ana, "Warm-up", "A", "B", "C")

    await ana.press("Edit: B")
    await field(ana, "Size").select_option("6x6")
    await field(ana, "Weight").fill("3")
    await field(ana, "Cut").fill("2")
    await ana.shot("manage-round")
    await saves_round(ana)
    await ana.press("Edit: A")
    await field(ana, "Raced as").select_option("knockout")
    await ana.press("Save")
    await ana.sees("Knockout rounds come last")
    await ana.press("Take it out")
    await lists(ana, "Warm-up", "B", "C")
    assert await planned(event, "weight", "cut", "time_limit_s") == [
        (0, None, 150),
        (3, 2, 600),
        (1, None, 600),
    ]
    assert (await charts(event))[:2] == [
        ("collection", "kurotto", built_in("kurotto")[1].size),
        ("fresh", "stostone", "6x6"),
    ]


async def test_a_round_moved_by_keys_keeps_the_focus(site, player):
    ana = await player()
    await organises(site, ana, A, B, C)
    await ana.button("Move A down").focus()
    for order in ("BAC", "BCA"):
        await ana.keys("Enter")
        await lists(ana, *order)
    await expect(ana.button("Move A down")).to_be_disabled()
    await ana.keys("Shift+Tab")
    for order in ("BAC", "ABC"):
        await ana.keys("Enter")
        await lists(ana, *order)


async def test_news_from_another_host_leaves_a_half_typed_form_alone(site, player):
    ana = await player(locale="en-US")
    event = await organises(site, ana, A)
    await unfolds(ana, "Title, time")
    await field(ana, "A few words").fill("Bring a pencil")
    await field(ana, "Start the next round").press_sequentially("0312")
    await event.do("programme", title="Renamed")
    await expect(field(ana, "Title")).to_have_value("Renamed")
    await ana.keys(*"2099", "Tab", *"0730P")
    await expect(field(ana, "Start the next round")).to_have_value("2099-03-12T19:30")
    await expect(field(ana, "A few words")).to_have_value("Bring a pencil")
    await ana.shot("manage-settings")


async def test_a_preview_warns_first_and_costs_the_seat(site, player):
    ana = await player()
    event = await organises(site, ana, A | {"chart": {"source": "fresh", "size": "4x4"}})
    await ana.press("Edit: A")
    await ana.press("Preview the chart")
    await ana.press("Cancel")
    assert await planned(event, "supplied_by_you") == [(False,)]
    await ana.press("Preview the chart")
    await agrees(ana, "does not score on it")
    await expect(dialog(ana).locator(".board")).to_be_visible()
    await ana.keys("Escape")
    await field(ana, "Name, if you like").fill("Seen")
    await saves_round(ana)
    assert await planned(event, "name", "supplied_by_you") == [("Seen", True)]


async def test_pasted_links_and_files_become_rounds_and_a_bad_one_is_named(site, player):
    ana = await player()
    event = await organises(site, ana, A)
    await unfolds(ana, "Paste or drop")
    await field(ana, "Links").fill(f"{SMALL.link}\n{write_link(SECOND)[:-14]}")
    await ana.press("Add them")
    await ana.sees("Chart 2 of the 2 given: The link is cut off")
    await field(ana, "Links").fill(f"{SMALL.link}\n{write_link(SECOND)}")
    await ana.press("Add them")
    await ana.sees("Added 2 charts.")
    await expect(field(ana, "Links")).to_be_empty()

    kurotto = built_in("kurotto")[1]
    files = {
        "10.txt": SMALL.link.encode(),
        "3.txt": b"Bring biscuits",
        "2.json": codecs.BOM_UTF16_LE + write_chart_file(kurotto).encode("utf-16-le"),
    }
    dropped = await ana.page.evaluate_handle(
        """files => files.reduce((data, [name, bytes]) =>
          data.items.add(new File([new Uint8Array(bytes)], name)) && data, new DataTransfer())""",
        [[name, list(data)] for name, data in files.items()],
    )
    await rounds_of(ana).dispatch_event("drop", {"dataTransfer": dropped})
    await expect(ana.page.get_by_role("alert")).to_contain_text("3.txt")
    await ana.sees("Added 2 charts.")
    assert [chart[1:] for chart in (await charts(event))[1:]] == [
        ("stostone", "4x4"),
        ("stostone", SECOND.size),
        ("kurotto", kurotto.size),
        ("stostone", "4x4"),
    ]


async def test_charts_are_added_once_when_the_answer_is_lost(site, player):
    ana = await player()
    event = await organises(site, ana, A)

    async def lose_the_answer(route):
        if route.request.method == "POST":
            await route.fetch()
        await route.abort()

    await ana.page.route("**/programme", lose_the_answer)
    await unfolds(ana, "Paste or drop")
    await field(ana, "Links").fill(f"{SMALL.link}\n{write_link(SECOND)}")
    await ana.press("Add them")
    await expect(ana.page.get_by_role("form", name="Paste or drop")).to_contain_text("cannot be reached")
    await ana.page.unroute("**/programme")
    await ana.press("Add them")
    await ana.sees("Added 2 charts.")
    assert len(await charts(event)) == 3


async def test_times_are_typed_in_the_organisers_zone(site, clock, player):
    clock.set("2040-03-05T12:00")
    ana = await player(timezone_id="America/New_York", locale="en-GB")
    event = await organises(site, ana, A)
    await unfolds(ana, "Title, time")
    await field(ana, "Start the next round").fill("2040-03-01T19:30")
    await field(ana, "Teams").fill("Flint\n\nSlate\n")
    await ana.press("Save")
    await ana.sees("That start time has passed.")
    # The clocks there go forward on the 11th.
    await field(ana, "Start the next round").fill("2040-03-12T19:30")
    await field(ana, "Spectators see").select_option("live")
    await saves_settings(ana)
    await ana.sees("Starts on Mon 12 Mar, 19:30")
    saved = await event.programme()
    assert (saved["starts_at"], saved["teams"], saved["boards"]) == (
        ms(2040, 3, 12, 23, 30),
        ["Flint", "Slate"],
        "live",
    )

    await field(ana, "Format").select_option("contest")
    await field(ana, "Opens at").fill("2040-03-09T18:00")
    await field(ana, "Closes at").fill("2040-03-11T18:00")
    await field(ana, "Minutes for each").fill("90")
    await saves_settings(ana)
    await ana.sees("1 chart in 90 minutes")
    window = {"opens_at": ms(2040, 3, 9, 23), "closes_at": ms(2040, 3, 11, 22), "duration_s": 5400}
    assert (await event.programme())["window"] == window


async def test_what_is_not_saved_outlives_a_reload_and_a_failed_save(site, player):
    ana = await player()
    event = await organises(site, ana, A)
    await event.enter("Ben")
    await unfolds(ana, "Paste or drop")
    await field(ana, "Links").fill(SMALL.link)
    await ana.press("Edit: A")
    await field(ana, "Size").select_option("4x4")
    await ana.keys("Escape")
    await expect(rounds_of(ana)).to_contain_text("Not saved")
    await unfolds(ana, "Title, time")
    await field(ana, "A few words").fill("Bring a pencil")
    await ana.page.context.set_offline(True)
    await ana.press("Save")
    await expect(ana.page.get_by_role("form", name="Settings")).to_contain_text("cannot be reached")
    await ana.page.context.set_offline(False)

    await ana.page.reload()
    await expect(field(ana, "Links")).to_have_value(SMALL.link)
    await saves_settings(ana)
    await ana.press("Start A")
    await ana.sees("Your changes to A are not saved")
    await ana.press("Cancel")
    await ana.press("Edit: A")
    await saves_round(ana)
    await expect(rounds_of(ana)).not_to_contain_text("Not saved")
    assert (await event.programme())["about"] == "Bring a pencil"
    assert await charts(event) == [("fresh", "stostone", "4x4")]


async def test_two_hosts_who_edit_at_once_lose_nothing(site, player):
    ana = await player()
    event = await organises(site, ana, A, B, C)
    ben = await co_hosts(event, await player(), "Ben")
    assert "#" not in ben.page.url
    await ana.press("Edit: B")
    await field(ana, "Limit in minutes").fill("4")
    await ben.press("Edit: B")
    await field(ben, "Chart").first.select_option("text")
    await field(ben, "A puzz.link link").fill(SMALL.link)
    await saves_round(ben)
    await saves_round(ana)

    # From here on Ana's page hears no news, so her changes begin from an old programme.
    await ana.page.route("**/status", lambda route: None)
    await ben.press("Move A down")
    await lists(ben, "B", "A", "C")
    await ana.press("Move C up")
    await lists(ana, "C", "B", "A")
    assert await planned(event, "time_limit_s") == [(600,), (240,), (600,)]
    assert (await charts(event))[1] == ("text", "stostone", "4x4")

    for host, title in ((ana, "Ana's night"), (ben, "Ben's night")):
        await unfolds(host, "Title, time")
        await field(host, "Title").fill(title)
    await field(ben, "List it").check()
    await saves_settings(ben)
    await ana.press("Save")
    await agrees(ana, "Ben's night")
    await expect(ben.page.get_by_role("heading", level=1)).to_have_text("Ana's night")
    await expect(field(ben, "Title")).to_have_value("Ana's night")
    assert (await event.programme())["public"]


async def test_another_hosts_newer_chart_is_not_replaced_without_a_question(site, player):
    ana = await player()
    event = await organises(site, ana, A | {"chart": SMALL.link})
    await ana.press("Edit: A")
    await field(ana, "Chart").first.select_option("fresh")
    ((round_id,),) = await planned(event, "id")
    await event.do("programme", await event.co_host(), rounds=[{"id": round_id, "chart": write_link(SECOND)}])
    await ana.press("Save")
    await ana.sees("Replace their change?")
    await ana.press("Cancel")
    await ana.press("Discard changes")
    await expect(rounds_of(ana)).not_to_contain_text("Not saved")
    assert await charts(event) == [("text", "stostone", SECOND.size)]


async def test_only_hosts_get_the_page_and_a_removed_one_loses_it(site, player):
    ana, ben = await player(), await player()
    event = await organises(site, ana, A)
    await ben.page.goto(ana.page.url)
    await ben.sees("open its co-host link")
    await co_hosts(event, ben, "Ben")
    await expect(ben.button("Delete")).to_be_hidden()
    await unfolds(ana, "Hosts")
    await ana.press("Remove Ben as a host")
    await agrees(ana, "the old one lets nobody in")
    await ben.sees("You are no longer a host")
    await ben.page.goto(event.host_url)
    await ben.sees("the organiser has replaced it")
    await event.do("delete")
    await ana.sees("Nothing here")


async def test_the_home_page_lists_public_tournaments_and_opens_a_code(site, player):
    ana, hidden = await player(), await Event.create(site, A)
    await ana.page.goto(site.url)
    await ana.sees("one attempt each")
    async with ana.page.expect_response("**/api/tournaments"):
        await ana.page.get_by_role("link", name="Trapezoids").scroll_into_view_if_needed()
    tournaments = ana.page.get_by_role("table", name="Tournaments")
    await expect(tournaments).to_be_hidden()
    listed = await Event.create(site, A, title="<b>Open</b> night", public=True)
    await listed.enter("Ben")
    await ana.looks_again()
    await expect(tournaments.get_by_role("row")).to_have_text(["<b>Open</b> nightNot started, 1 player"])
    await field(ana, "Room or tournament code").fill(f"{hidden.code[:4]} {hidden.code[4:]}".lower())
    await ana.press("Open")
    await expect(ana.page).to_have_url(f"{site.url}/t/{hidden.code}")
