"""A host runs a tournament from its page for hosts."""

import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.organiser import (
    agrees,
    answers,
    dialog,
    field,
    lists,
    organises,
    saves_round,
    saves_settings,
    unfolds,
)
from tests.support.tournament import OWN, QUICK

pytestmark = pytest.mark.slow
FRESH = {"chart": {"source": "fresh", "size": "4x4"}}


@pytest.fixture
async def site(serve):
    return await serve(**QUICK)


async def test_rounds_are_started_ended_voided_and_skipped(site, player):
    ana = await player(phone=True)
    event = await organises(site, ana, OWN, OWN | {"title": "Second"}, OWN | {"title": "Last"})
    ben, cy, _ = await event.enter("Ben", "Cy", "Dee")
    await ana.sees("3 players so far")
    await ana.press("Start Round 1")
    await ana.sees("Racing")
    bots = [await event.seat(each) for each in (ben, cy)]
    await bots[0].stroke(SMALL.changes)
    await ana.sees("Round 1: 1 of 3 finished.")
    await ana.press("End the round")
    await agrees(ana, "Whoever is still solving gets no time.")
    await ana.sees("Round 1 has ended.")
    await expect(ana.button("Delete")).to_be_hidden()

    await ana.press("Options: Round 1")
    await field(ana, "Cut").fill("2")
    await saves_round(ana)
    await ana.sees("Top 2 go on")
    await unfolds(ana, "Announce")
    await field(ana, "To every player").fill("Tea is served")
    await ana.press("Send")
    await expect(field(ana, "To every player")).to_be_empty()
    assert (await event.status(ben))["announcement"]["text"] == "Tea is served"

    await ana.press("Start Second")
    await ana.press("Options: Second")
    await ana.press("Void it and race again")
    await agrees(ana, "It ends now and counts for nothing")
    await lists(ana, "Round 1", "Second", "Second", "Last")
    await ana.press("Finish early")
    await agrees(ana, "That skips 2 rounds")
    await ana.sees("Finished.")
    assert [each["state"] for each in (await event.page())["rounds"]] == [
        "ended",
        "void",
        "skipped",
        "skipped",
    ]
    assert (await event.table())[0] == (1, "Ben", 2)


async def test_a_player_is_removed_readmitted_and_moved_to_a_new_phone(site, clock, player):
    ana = await player()
    event = await organises(site, ana, OWN, OWN)
    zoe, ben = await event.enter("Zoë", "Ben")
    await event.race(clock, zoe, ben)
    *_, phone = await event.enter(*(f"Guest {number}" for number in range(8)), "New phone")
    await unfolds(ana, "Players")
    await field(ana, "Find a player").fill("zoe")
    entrants = ana.page.get_by_role("list", name="Players")
    await expect(entrants.locator(".name")).to_have_text(["Zoë"])
    await ana.press("Remove Zoë")
    await answers(ana, "Remove")
    await expect(entrants).to_contain_text("Removed")
    assert (await event.table())[0] == (1, "Zoë", 2)
    await ana.press("Readmit Zoë")
    await ana.press("Move Zoë")
    await field(ana, "The entry on their new device").select_option(label="Ben")
    await ana.press("Move it")
    await ana.sees("Both entries took part in one round")
    await field(ana, "The entry on their new device").select_option(label="New phone")
    await ana.press("Move it")
    await ana.sees("now plays on the new device")
    assert (await event.status(phone))["you"]["entrant"]["name"] == "Zoë"
    assert (await event.table())[0] == (1, "Zoë", 2)


@pytest.mark.parametrize("phone", [True, False])
async def test_a_team_is_corrected_and_a_disqualification_is_logged_and_stated(site, clock, player, phone):
    ana = await player(phone=phone)
    event = await organises(site, ana, OWN, teams=["Flint", "Slate"])
    await event.race(clock, *await event.enter("Zoë", "Ben", "Cy"))
    await unfolds(ana, "Players")
    await ana.press("Team Cy")
    await field(ana, "Their team").select_option(label="Slate")
    await ana.press("Change it")
    await ana.press("Disqualify Zoë")
    await ana.shot(f"disqualifying-{phone}")
    await answers(ana, "Disqualify")
    await unfolds(ana, "Log of changes")
    log = ana.page.get_by_role("list", name="Changes").get_by_role("listitem")
    await expect(log).to_contain_text(["disqualified Zoë", "team of Cy"])
    await ana.shot(f"rulings-{phone}")
    await ana.page.goto(f"{site.url}/t/{event.code}")
    await ana.sees("The hosts disqualified Zoë. The results are worked out without them.")
    await ana.shot(f"disqualified-{phone}")
    assert [(row["name"], row["team"]) for row in (await event.page())["standings"]] == [
        ("Ben", 2),
        ("Cy", 2),
    ]


async def test_a_host_is_asked_about_the_cut_of_a_round_that_is_voided_or_taken_out(site, clock, player):
    ana = await player(phone=True)
    event = await organises(site, ana, OWN | {"cut": 3}, OWN | {"cut": 2}, OWN)
    await event.race(clock, *await event.enter("Ben", "Cy"))

    async def has_cuts(*cuts):
        await expect(dialog(ana)).to_be_hidden()
        assert tuple(each["cut"] for each in (await event.page())["rounds"]) == cuts

    await ana.press("Options: Round 1")
    await ana.press("Void it")
    await agrees(ana, "counts for nothing")
    await ana.shot("cut-question")
    await ana.press("Drop the cut")
    await has_cuts(None, 2, None)
    await ana.press("Edit: Round 2")
    await ana.press("Take it out")
    await agrees(ana, "Its chart is not kept")
    await ana.press("Keep the cut")
    await has_cuts(2, None)
    await ana.press("Options: Round 1")
    await field(ana, "Cut").fill("4")
    await saves_round(ana)
    await has_cuts(4, None)


async def test_a_host_who_plays_is_carried_to_the_race_and_can_come_back(site, player):
    ana = await player()
    event = await organises(site, ana, FRESH)
    await event.do("enter", name="Ana")
    page = ana.page.url
    await ana.sees("1 player so far")
    await ana.press("Start Round 1")
    await ana.has_board()
    await ana.page.goto(page)
    await expect(ana.page.get_by_role("link", name="Go to your race")).to_have_attribute(
        "href", re.compile("/r/")
    )
    await ana.sees("0 of 1 finished")
    assert ana.page.url == page


async def test_a_round_named_right_to_left_does_not_swallow_the_count_after_it(site, player):
    ana, title = await player(), "\u05d2\u05de\u05e8"
    event = await organises(site, ana, OWN | {"title": title})
    await event.enter("Ben")
    await ana.sees("1 player so far")
    await ana.press(f"Start \u2068{title}\u2069")
    await ana.sees("0 of 1 finished")
    now = ana.page.get_by_role("region", name="Running it").get_by_role("status")
    name, count = await now.evaluate(
        """({firstChild: text}, signs) => signs.map((sign) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(sign));
          range.setEnd(text, text.data.indexOf(sign) + 1);
          return range.getBoundingClientRect().left;
        })""",
        [title[0], "0"],
    )
    assert name < count


async def test_a_contest_that_has_begun_can_only_lose_a_chart_or_change_its_close(site, clock, player):
    clock.set("2040-03-05T12:00")
    ana = await player(timezone_id="UTC", locale="en-GB")
    await ana.page.goto(f"{site.url}/tournaments")
    await ana.press("Create: Kaleidoscope contest")
    await ana.sees("16 charts in 90 minutes")
    code = ana.page.url.split("/")[-2]
    ben = await site.post("/api/guests")
    await site.post(f"/api/tournaments/{code}/enter", ben["token"], name="Ben")
    await site.post(f"/api/tournaments/{code}/start-clock", ben["token"])
    await expect(ana.button("Add a chart")).to_be_hidden()
    await ana.press("Options: Chart 2")
    await ana.press("Void it")
    await agrees(ana, "counts for nothing")
    await ana.sees("15 charts in 90 minutes")
    await unfolds(ana, "Title, time")
    await expect(field(ana, "Minutes for each")).to_be_disabled()
    await field(ana, "Closes at").fill("2040-03-10T20:00")
    await saves_settings(ana)
    await ana.sees("Open until Sat 10 Mar, 20:00")
    await ana.press("Close it now")
    await agrees(ana, "Nobody else can start.")
    await ana.sees("Closing.")
