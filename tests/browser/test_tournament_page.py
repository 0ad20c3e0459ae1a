"""A tournament as its players meet it: its page, and the panel in its rooms."""

import re

import pytest
from playwright.async_api import expect

from stonefall.features.moderation.service import Moderation
from tests.support.charts import SMALL
from tests.support.tournament import OWN, QUICK, Event
from tests.support.tournament_pages import enter, table, table_of
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
async def site(serve):
    return await serve(**QUICK)


def link_of(event):
    return f"{event.site.url}/t/{event.code}"


async def test_a_hidden_tab_is_carried_to_the_race_and_back_is_no_trap(site, player):
    event, ana = await Event.create(site, OWN, OWN), await player()
    await enter(ana, link_of(event), "Ana")
    await ana.page.context.add_init_script("Object.defineProperty(document, 'hidden', {value: true})")
    await ana.page.reload()
    await ana.sees("You are in")
    (room,) = (await event.next())["round"]["rooms"]
    await expect(ana.page).to_have_title("Go! Round 1 · Club night · Stonefall")
    await event.do("announce", text="<b>Two</b> minutes")
    await ana.sees("<b>Two</b> minutes", within="#toasts")

    await ana.page.go_back()
    await ana.sees("<b>Two</b> minutes", within="role=region[name='Announcements']")
    await event.do("announce", text="One minute")
    await ana.sees("One minute", within="role=region[name='Announcements']")
    await expect(ana.page).to_have_url(link_of(event))
    await ana.page.get_by_role("link", name="Go to your race").click()
    await expect(ana.page).to_have_url(f"{site.url}/r/{room}")
    await ana.has_board()


async def test_a_player_who_studies_a_replay_is_carried_to_the_next_round(site, clock, player):
    event, ana = await Event.create(site, OWN, OWN), await player()
    await event.race(clock, *await event.enter("Ben"))
    await enter(ana, link_of(event), "Ana")
    await ana.page.get_by_role("link", name="Replay: Round 1").click()
    await ana.sees("Club night", within="#links")
    await event.next()
    await ana.sees("You race in Round 2")


async def test_a_team_evening(site, clock, player):
    event = await Event.create(site, OWN, OWN | {"weight": 2}, teams=["Reds", "Blues"])
    ana = await player(phone=True)
    await enter(ana, link_of(event), "Anna", team="Reds")
    await ana.press("Change")
    await ana.page.get_by_label("Name", exact=True).fill("Ana")
    await ana.page.get_by_role("combobox", name="Team").select_option(label="Blues")
    await ana.press("Save")
    await ana.sees("Entered as Ana, for Blues")
    (ben,), reds = await event.enter("Ben", team=2), await event.enter("Cy", "Dee", team=1)
    for number, order in enumerate(([ben, *reds], [*reds, ben]), 1):
        await event.next()
        await ana.sees(f"You race in Round {number}")
        await ana.has_board()
        await ana.solve(SMALL.dark)
        await ana.sees("Solved!")
        for guest in order:
            clock.shift_ms += 1000
            await (await event.seat(guest)).stroke(SMALL.changes)
        await event.ended()
    await ana.sees("Your team came 1st.")
    await ana.touch(ana.page.get_by_role("link", name="See the results"))
    assert await table_of(ana, "Teams") == [
        ["1", "Blues", "200", "100", "100"],
        ["2", "Reds", "100", "0", "100"],
    ]
    await expect(ana.page.locator(".podium .name")).to_have_text(["Blues", "Reds"])


async def test_a_setter_is_told_beforehand_and_a_top_seed_of_the_bye(site, clock, player):
    event = await Event.create(site, OWN, OWN, OWN | {"knockout": True}, OWN | {"knockout": True})
    ana = await player()
    guest = await enter(ana, link_of(event), "Ana")
    others = await event.enter("Ben", "Cy")
    await event.do("hosts", guest, key=event.host_url.partition("#")[2])
    await event.do("preview", guest, round=1)
    await ana.sees("You chose or looked at its chart, so you sit it out.")
    await ana.press("Start Round 1")
    await ana.sees("You sit out Round 1")
    await ana.page.get_by_role("link", name="Watch the round").click()
    await ana.press("End the round")
    await ana.press("End it")
    await ana.press("Start Round 2")
    await ana.has_board()
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")
    await event.seat(others[0])
    await event.do("end", round=2)
    await ana.press("Start Semi-finals")
    await ana.sees("You have a bye, and go through to the next round.")


async def test_withdrawing_being_removed_and_coming_after_the_cut(site, clock, player):
    event = await Event.create(site, OWN, OWN | {"cut": 2}, OWN)
    ana, lee = await player(), await player()
    guest = await enter(ana, link_of(event), "Ana")
    others = await event.enter("Ben", "Cy")
    await event.next()
    await ana.has_board()
    await event.do("remove", player=guest["id"])
    await expect(ana.page).to_have_url(link_of(event))
    await ana.sees("A host removed you")
    await event.do("end", round=1)
    await event.ended()
    await event.do("readmit", player=guest["id"])
    await ana.press("Withdraw")
    await ana.press("Yes, withdraw")
    await ana.sees("You have withdrawn")
    await event.race(clock, *others)
    await ana.press("Come back")
    await ana.sees("You did not make the cut.")
    await lee.page.goto(link_of(event))
    await lee.sees("The field has closed, so you can only watch.")
    await expect(lee.button("Enter")).to_be_hidden()


async def test_the_fastest_of_a_heat_has_not_won_and_gets_no_chart_while_another_runs(serve, clock, player):
    site = await serve(**QUICK, max_racers=2)
    event, ana = await Event.create(site, OWN, OWN), await player()
    await enter(ana, link_of(event), "Ana")
    guests = await event.enter("Ben", "Cy", "Dee")
    await event.next()
    ben, cy, dee = [await event.seat(guest) for guest in guests]
    await ben.stroke(SMALL.changes)
    await ana.has_board()
    await ana.solve(SMALL.dark)
    await ana.sees("heat 1 of 2")
    await ana.sees("You are 2nd in this round.")
    await cy.act("give_up")
    await ana.sees("Gave up", within="#results")
    await expect(ana.page.locator("#outcome-title")).to_have_text("Solved!")
    await expect(ana.page.locator("#outcome-links")).to_be_hidden()
    await dee.act("give_up")
    await expect(ana.page.get_by_role("link", name="Analysis")).to_be_visible()


async def test_a_table_of_500_shows_the_top_and_you_and_finds_the_rest(site, clock, player):
    event, ana = await Event.create(site, OWN, OWN), await player(phone=True)
    guests = await event.enter(*(f"Player {number}" for number in range(498)), "Zoë")
    await event.race(clock, *guests[:3])
    await enter(ana, link_of(event), "Ana")
    await ana.sees("Show all 500")
    names = [row[1] for row in await table_of(ana)]
    assert (len(names), names[-3:]) == (43, ["Player 497", "Zoë", "Ana"])
    await ana.page.get_by_label("Find a player").fill("zoe")
    await expect(table(ana).locator("tbody .name")).to_have_text(["Zoë"])
    await ana.page.get_by_label("Find a player").fill("")
    await ana.press("Show all 500")
    await expect(table(ana)).to_be_focused()
    assert len(await table_of(ana)) == 500
    assert await ana.fits_the_width()


async def test_a_new_status_does_not_render_the_long_table_again(site, clock, player):
    event, ana = await Event.create(site, OWN, OWN), await player()
    await event.race(clock, *await event.enter("Ben", "Cy"))
    # Each render of the table reads its rows' cells.
    await ana.page.add_init_script("""
      const json = Response.prototype.json;
      Response.prototype.json = async function () {
        const answer = await json.call(this);
        if (!answer.entrants) return answer;
        const [{cells}] = answer.standings;
        Object.defineProperty(answer.standings[0], "cells", {
          enumerable: false, get: () => (window.isRead = true, cells)});
        return answer;
      };
    """)
    await ana.page.goto(link_of(event))
    await table_of(ana)
    assert await ana.page.evaluate("isRead")
    await ana.page.evaluate("isRead = false")

    async def close_the_field(route):
        await route.fulfill(json=await (await route.fetch()).json() | {"is_field_closed": True})

    await ana.page.route("**/status", close_the_field)
    site.engine.topics.changed(f"tournament:{event.code}")
    await ana.sees("The field has closed")
    assert not await ana.page.evaluate("isRead")
    await ana.page.unroute_all(behavior="ignoreErrors")


async def test_between_rounds_a_room_shows_your_row_and_the_way_to_the_rest(site, clock, player):
    event, ana = await Event.create(site, OWN, OWN), await player(phone=True)
    guests = await event.enter(*(f"Player {number}" for number in range(24)))
    await enter(ana, link_of(event), "Ana")
    await event.next()
    await ana.has_board()
    for guest in guests:
        await (await event.seat(guest)).stroke(SMALL.changes)
    await ana.solve(SMALL.dark)
    await expect(table(ana).get_by_role("row").last).to_contain_text("Ana")
    await ana.shots_in_both_themes("room-between-rounds")
    await ana.touch(ana.page.get_by_role("link", name="See the whole table"))
    await ana.sees("Standings so far")
    assert len(await table_of(ana)) == 25


async def test_a_contest_from_before_it_opens_to_its_results(site, clock, player):
    opens_at = site.store.clock.now() + 3_600_000
    window = {"opens_at": opens_at, "closes_at": opens_at + 86_400_000, "duration_s": 1800}
    event = await Event.create(site, OWN | {"weight": 10}, OWN | {"weight": 30}, OWN, window=window)
    ana, lee = await player(phone=True), await player()
    await enter(ana, link_of(event), "Ana")
    await ana.sees("Opens in")
    await expect(ana.button("Start my clock")).to_be_hidden()
    await ana.shot("contest-coming")

    # A minute before the close, the clock still has its whole length.
    clock.shift_ms += 3_600_000 + 86_400_000 - 60_000
    await ana.press("Start my clock")
    await ana.press("Start now")
    await ana.sees("0 of 3 solved")
    await ana.shot("contest-running")
    clock.shift_ms += 120_000
    await ana.press("Open Chart 1")
    await ana.has_board()
    await ana.mark(SMALL.dark[0])
    await expect(ana.page.locator(".clock small")).to_contain_text("27:")
    await ana.shot("contest-solving")
    first_room = ana.page.url
    await ana.press("Open Chart 2")
    await ana.sees("Chart 2", within="#tournament > .muted")
    await ana.has_board()
    await ana.solve(SMALL.dark)
    await ana.sees("1 of 3 solved, for 30 points")
    await expect(
        ana.page.locator("#outcome-links").locator("a, button").locator("visible=true")
    ).to_have_text(["Analysis"])
    await ana.sees("Solved!", within="#tournament")
    await ana.shot("contest-solved")

    await lee.page.goto(first_room)
    await lee.sees(f"This room is part of the contest with the code {event.code}.")
    await lee.page.goto(link_of(event))
    await lee.sees("This contest has closed")
    assert [row[:3] for row in await table_of(lee)] == [["1", "Ana", "30"]]
    await expect(table(lee).get_by_role("link")).to_have_count(0)

    await ana.press("Continue Chart 1")
    await ana.page.wait_for_url(first_room)
    await ana.shows("#" + "?" * 15)
    await ana.press("Hand in")
    await ana.press("Stop my clock")
    await ana.sees("You came 1st, with 30 points.")
    await expect(lee.page.locator(".podium .name")).to_have_text(["Ana"])
    await table(lee).get_by_role("link").last.click()
    await lee.sees("Progress, less wrong marks")


async def test_a_contests_room_that_closes_its_socket_says_why(site, player):
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    event, lee = await Event.create(site, OWN, window=window), await player()
    guest = await enter(lee, link_of(event), "Lee")
    await event.do("start-clock", guest)
    path = f"/r/{(await event.do('open', guest, round=1))['code']}"

    async def lose_the_profile(route):
        await lee.page.context.clear_cookies()
        await route.continue_()

    # Scripts are fetched after the page, and before its socket opens.
    await lee.page.route("**/*.js", lose_the_profile)
    await lee.page.goto(site.url + path)
    await lee.sees(f"This room is part of the contest with the code {event.code}.")
    await expect(lee.cells).to_have_count(0)


async def test_the_standings_are_copied_as_text(site, clock, player):
    event = await Event.create(site, OWN)
    await event.race(clock, *await event.enter("Ben", "Cy"))
    ana = await player(permissions=["clipboard-read", "clipboard-write"])
    await ana.page.goto(link_of(event))
    await ana.press("Copy as text")
    await ana.sees("The standings are copied.")
    copied = await ana.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Final standings: Club night\n1st: Ben, 2 points")


async def test_a_match_is_called_as_soon_as_one_of_its_players_solves(site, player):
    event = await Event.create(site, *[OWN | {"knockout": True}] * 2)
    ana, ben = await player(), await player()
    await enter(ana, link_of(event), "Ana")
    cy, _ = await event.enter("Cy", "Di")
    await enter(ben, link_of(event), "Ben")
    await event.next()
    await ben.has_board()
    await ana.solve(SMALL.dark)
    await ana.sees("You were faster")
    await ben.sees("Your opponent was faster")
    await (await event.seat(cy)).stroke(SMALL.changes)
    await ben.sees("You lost your knockout match.")
    await event.next()
    await ana.sees("Your match is against Cy")
    await ana.has_board()
    await ana.solve(SMALL.dark)
    await ana.sees("Congratulations!")
    await ben.sees("You came 3rd")
    await expect(ben.page.get_by_text("Congratulations!")).to_have_count(0)


async def test_a_latecomer_corrects_their_team_and_is_told_of_a_ban(site, clock, player):
    event = await Event.create(site, OWN, OWN, teams=["Flint", "Slate"])
    await event.race(clock, *await event.enter("Ben", "Cy"))
    ana = await player(phone=True)
    guest = await enter(ana, link_of(event), "Ana")
    await ana.press("Change")
    await ana.page.get_by_role("combobox", name="Team").select_option(label="Slate")
    await ana.press("Save")
    await ana.sees("for Slate")
    await site.service(Moderation).impose(guest["id"], "ban", 1, "Chat.")
    await ana.sees("An operator has banned you from this site until")
    await expect(ana.button("Come back")).to_be_hidden()
    await ana.shot("tournament-banned")


async def test_a_deleted_player_is_called_that_and_hosts_are_offered_only_what_works(site, clock, player):
    event, host = await Event.create(site, OWN, OWN), await player()
    ana, ben, cy = await event.enter("Ana", "Ben", "Cy")
    await event.race(clock, ana, ben, cy)
    await site.post("/api/me/delete", ana["token"])
    await event.do("withdraw", ben)
    await host.page.goto(link_of(event))
    await expect(host.page.get_by_role("rowheader")).to_contain_text(
        ["Anonymousprofile deleted", "Benwithdrawn", "Cy"]
    )
    await host.page.context.add_cookies(
        [{"name": "stonefall", "value": event.host["token"], "url": site.url}]
    )
    await host.page.goto(f"{link_of(event)}/manage")
    await host.page.get_by_role("group").get_by_text(re.compile("^Players")).click()
    entry = host.page.get_by_role("listitem").filter(has_text="Profile deleted")
    await expect(entry.get_by_role("button")).to_have_text(["Disqualify"])
    await host.press("Move Cy")
    await expect(host.page.get_by_role("dialog").get_by_role("option")).to_have_text(["Choose…", "Ben"])


async def test_a_rounds_room_says_that_its_winner_is_disqualified(site, clock, player):
    event, fan = await Event.create(site, OWN, OWN), await player()
    ana, ben = await event.enter("Ana", "Ben")
    await event.race(clock, ana, ben)
    (room,) = (await event.status())["round"]["rooms"]
    await fan.page.goto(f"{site.url}/r/{room}")
    results = fan.page.get_by_role("region", name="Results", exact=True)
    await expect(results).to_contain_text("Ana")
    await event.do("disqualify", player=ana["id"])
    await expect(results.get_by_role("row").filter(has_text="Ana")).to_contain_text("disqualified")
    await fan.sees("A disqualified player's result does not count.")
    await event.do("readmit", player=ana["id"])
    await expect(results).not_to_contain_text("disqualified")


async def test_on_a_phone_every_round_is_in_sight_and_the_note_is_of_what_was_played(site, clock, player):
    event = await Event.create(site, OWN, OWN, OWN, OWN | {"cut": 2}, OWN)
    guests = await event.enter("Anastasia Longname", "Ben")
    for _ in range(3):
        await event.race(clock, *guests)
    fan = await player(phone=True, viewport={"width": 360, "height": 640})
    await fan.page.goto(link_of(event))
    await fan.sees("More points rank higher. Between equal points, less time wins.")
    await fan.touch(fan.page.get_by_text("How the scores are counted"))
    await fan.sees("A solve earns a point")
    await expect(fan.page.get_by_text(re.compile("got further|A knockout match|its weight"))).to_have_count(0)
    cells = fan.page.get_by_role("cell")
    await expect(cells).to_have_count(2 * (2 + 3))
    for cell in await cells.all():
        box = await cell.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
    await fan.shot("rounds-at-360")


async def test_a_racer_and_an_onlooker_ask_for_nothing_while_the_ranking_moves(site, player):
    event, ana, onlooker = await Event.create(site, OWN, OWN), await player(phone=True), await player()
    ben, _ = await event.enter("Ben", "Cy")
    await enter(ana, link_of(event), "Ana")
    await event.next()
    await ana.has_board()
    await onlooker.page.clock.install()
    await onlooker.page.goto(link_of(event))
    await onlooker.sees("Ben")
    await eventually(lambda: site.engine.topics.followed("tournament-live"))
    bot, asked = await event.seat(ben), []
    for each in (ana, onlooker):
        each.page.on(
            "request", lambda request: "/api/tournaments" in request.url and asked.append(request.url)
        )
    await bot.act("give_up")
    await onlooker.sees("Gave up")
    await onlooker.page.clock.run_for(10_000)
    # Each may have had one read left over from the start.
    assert len(asked) <= 2, asked


async def test_a_device_that_has_slept_asks_for_the_time_again(site, player):
    event, ana = await Event.create(site, OWN), await player(phone=True)
    await ana.page.goto(link_of(event))
    await eventually(lambda: site.engine.topics.followed("tournament"))
    await ana.page.wait_for_load_state("networkidle")
    async with ana.page.expect_request("**/status"):
        await ana.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000; }")


async def test_a_large_contest_lists_those_who_have_not_started_when_asked(site, player):
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    event, ana = await Event.create(site, OWN, window=window), await player(phone=True)
    guests = await event.enter(*(f"Player {number}" for number in range(60)))
    await ana.page.goto(link_of(event))
    await ana.sees("Show all 60")
    await event.do("start-clock", guests[0])
    await expect(ana.page.get_by_text("Player 59")).to_be_hidden()
    await ana.sees("Show all 59")
    await ana.press("Show all 59")
    await ana.sees("Player 59")
    assert await ana.fits_the_width()
