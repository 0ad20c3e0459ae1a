"""A ban hides a name. Only a disqualification changes a result, and everything that shows it says so."""

import pytest

from stonefall.features.announcements.wording import Wording
from stonefall.features.moderation.service import Moderation
from stonefall.features.tournaments.service import Tournaments
from tests.support.tournament import OWN, Event

HOUR_MS = 3_600_000
AS_RACED = [(1, "Ann", 3), (2, "Bob", 2), (3, "Cy", 1)]


@pytest.fixture
async def won(site, clock):
    """A finished knockout, and its champion."""
    event = await Event.create(site, OWN | {"cut": 2}, OWN | {"knockout": True})
    ann, bob, cy = await event.enter("Ann", "Bob", "Cy")
    await event.race(clock, ann, bob, cy)
    await event.race(clock, ann, failing=[bob])
    return event, ann


async def exports(event):
    return [await event.site.get(f"{event.path}/results.{kind}") for kind in ("txt", "csv")]


async def test_a_banned_champion_is_hidden_still_wins_and_is_told_the_truth(site, won, clock):
    event, ann = won
    before = await event.page()
    await site.service(Moderation).impose(ann["id"], "ban", 1, "Chat.")
    assert await event.table() == [(1, "Anonymous", 3), *AS_RACED[1:]]
    assert (await event.page())["bracket"] == before["bracket"]
    text, spreadsheet = await exports(event)
    assert ("\nFinal: Anonymous beat Bob\n" in text, "Ann" in text + spreadsheet) == (True, False)
    own = await event.status(ann)
    assert own["why_barred"].startswith("An operator has banned you from this site until")
    assert (own["you"]["entrant"]["presence"], (await event.status())["why_barred"]) == ("in", None)
    clock.shift_ms += HOUR_MS
    assert await event.page() == before


async def test_a_ban_costs_only_the_rounds_that_are_drawn_during_it(site, clock):
    event = await Event.create(site, OWN, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await site.service(Moderation).impose(ann["id"], "ban", 1)
    assert [each["name"] for each in (await event.page())["entrants"]] == ["Bob"]
    await event.next()
    assert (await event.status(ann))["you"]["sits_out"] == "banned"
    await event.do("end", round=1)
    await event.ended()
    clock.shift_ms += HOUR_MS
    await event.race(clock, ann, bob)
    assert await event.table() == [(1, "Ann", 2), (2, "Bob", 1)]


async def test_a_disqualification_is_logged_stated_and_undone(site, won):
    event, ann = won
    await event.do("remove", player=ann["id"])
    assert (await event.table(), (await event.page())["disqualified"]) == (AS_RACED, [])
    for _ in range(2):
        await event.do("disqualify", player=ann["id"])
    page = await event.page()
    assert await event.table() == [(1, "Bob", 2), (2, "Cy", 1)]
    assert page["disqualified"] == [
        {"player": ann["id"], "name": "Ann", "by": "host", "changed_result": True}
    ]
    text, spreadsheet = await exports(event)
    post = Wording(site.engine.settings).tournament_result(
        await site.service(Tournaments).page(event.code, None)
    )
    assert "Final: Bob beat Ann, by disqualification" in text
    assert all("Disqualified, which changed the result: Ann" in each for each in (text, post.body))
    assert spreadsheet.splitlines()[-1].startswith('"disqualified","Ann",')
    await event.do("readmit", player=ann["id"])
    assert (await event.table(), (await event.page())["disqualified"]) == (AS_RACED, [])
    log = [(each["host"]["player"], each["act"], each["name"]) for each in (await event.programme())["log"]]
    assert log == [(event.host["id"], act, "Ann") for act in ("readmitted", "disqualified", "removed")]


async def test_an_operators_disqualification_is_stated_without_the_name(site, won):
    event, ann = won
    await site.service(Moderation).impose(ann["id"], "disqualification", None)
    assert (await event.page())["disqualified"] == [
        {"player": ann["id"], "name": "Anonymous", "by": "operator", "changed_result": True}
    ]
    assert await event.table() == [(1, "Bob", 2), (2, "Cy", 1)]
    assert "An operator has disqualified you" in (await event.status(ann))["why_barred"]
    await site.service(Moderation).lift(ann["id"], "disqualification")
    assert await event.table() == AS_RACED
