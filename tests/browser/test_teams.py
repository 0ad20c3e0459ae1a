"""Teams, head starts and computers, as people play with them."""

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL

pytestmark = pytest.mark.slow

BLANK = "???? ???? ???? ????"


async def gather(site, **people):
    """The first one hosts, and opens the controls for teams."""
    code = await site.new_room()
    for name, person in people.items():
        await person.join(name, f"{site.url}/r/{code}")
    await next(iter(people.values())).page.get_by_text("Teams, head starts and aids").click()
    return code


async def choose_teams(host, mode):
    await host.page.get_by_role("combobox", name="Teams").select_option(mode)


async def ask_to_restart(asker):
    await asker.page.keyboard.press("r")
    await asker.press("Ask the team")


async def test_two_against_two_on_shared_boards(site, player):
    ana, ben, cy, di = await player(), await player(phone=True), await player(), await player()
    code = await gather(site, Ana=ana, Cy=cy, Ben=ben, Di=di)
    await choose_teams(ana, "shared")
    await ben.sees("Unrated, because of teams.")
    await ben.press("Join team 2")
    await ben.press("Join team 1")
    await expect(ana.page.get_by_role("list", name="Teams").locator("li").first).to_contain_text("Ben")
    for racer in (ana, ben):
        await racer.shot("teams-lobby")
    await ana.press("Start")
    for racer in (ana, ben, cy, di):
        await racer.has_board()
    await expect(ben.page.locator("#rivals .rival")).to_have_count(1)

    await ana.mark(0, 3)
    await ben.shows("#??# ???? ???? ????")
    await expect(ben.page.locator(".teammate-signs path")).to_have_count(2)
    await expect(ben.page.locator(".teammate-cursors text")).to_have_text("Ana")
    await expect(ben.button("Undo")).to_be_disabled()
    await ben.press("White")
    await ben.mark(3)
    await ana.shows("#??. ???? ???? ????")
    await di.shows(BLANK)
    for racer in (ana, ben):
        await racer.shot("teams-board")
    # Ben has overwritten Ana's last stroke, so her undo passes over it.
    await ana.press("Undo")
    for racer in (ana, ben):
        await racer.shows("???. ???? ???? ????")
    await expect(ana.button("Undo")).to_be_disabled()
    await ana.page.reload()
    await expect(ana.page.locator(".teammate-signs path")).to_have_count(1)

    await ana.page.get_by_label("Message").fill("Top row is mine")
    await ana.press("Send")
    await ben.sees("Top row is mine", within="#chat")
    await ana.cells.first.focus()
    await ask_to_restart(ana)
    await ben.sees("asks to restart", within="#team-strip")
    await ben.shot("teams-vote")
    await ben.press("Keep going")
    await ana.sees("The restart is off.")
    await ana.shows("???. ???? ???? ????")
    await ask_to_restart(ana)
    await ben.press("Agree")
    for racer in (ana, ben):
        await racer.shows(BLANK)
        await racer.sees("Your team restarted.")
        await expect(racer.button("Undo")).to_be_disabled()
    await expect(cy.page.locator("#chat-log")).to_be_empty()

    await ben.press("Dark")
    for first, second in ((ana, ben), (cy, di)):
        await first.mark(*SMALL.dark[:4])
        await second.shows("#??# #?#? ???? ????")
        await second.solve(SMALL.dark[4:])
        await expect(first.page.locator("#outcome")).to_be_visible()
    await ben.sees("Your team won!")
    await cy.sees("Team 1 won")
    await ben.sees("A shared board's time is not compared")
    await ben.shot("teams-results")
    assert await ben.fits_the_width()

    await ana.page.goto(f"{site.url}/r/{code}/1")
    await expect(ana.page.locator("#rivals .rival")).to_have_count(2)
    await expect(ana.page.locator(".lane .name")).to_contain_text(["Team 1", "Team 2"])
    await ana.shot("teams-replay")


async def test_a_scored_race_of_unequal_teams_and_a_computer(site, player):
    ana, ben, cy = await player(), await player(phone=True), await player()
    await gather(site, Ana=ana, Ben=ben, Cy=cy)
    await ana.page.get_by_label("Rounds").select_option("3")
    for level in (5, 1):
        await ana.press(f"Add a computer of level {level}")
    await ben.sees("Computer 1")
    await ana.page.locator("#people li", has_text="Computer 5").get_by_role("button", name="Remove").click()
    await choose_teams(ana, "scored")
    await ana.page.get_by_label("Allow solving aids").uncheck()
    for text in ("Unrated, because of computers and teams.", "No solving aids", "4 racers"):
        await ben.sees(text)
    await ana.press("Start")
    for racer in (ana, ben, cy):
        await racer.solve(SMALL.dark)
        await expect(racer.page.locator("#outcome")).to_be_visible()
    # Ana and Cy win three of their four duels, and Ben two of his three.
    await ana.sees("Your team won!")
    teams = ben.page.locator("#outcome .team-results li > .time")
    await expect(teams).to_have_text(["75 points", "67 points", "0 points"])
    await expect(ben.page.locator("#series .team-results li")).to_have_count(3)
    await expect(ben.page.locator("#results li").last).to_contain_text("Computer 1")
    await ana.sees("would have finished", within="#feed")
    await ana.sees("The race ended when the last person stopped.")
    for racer in (ana, ben):
        await racer.shot("teams-scored")


async def test_a_head_start_is_waited_out_and_is_no_stall(site, player):
    parent, child = await player(phone=True), await player()
    code = await gather(site, Pat=parent, Kim=child)
    await parent.page.get_by_label("Head start for Kim").select_option("10")
    await child.sees("has a head start of 10 seconds. Unrated, because of head starts.")
    await parent.shot("head-start-lobby")
    await parent.press("Start")
    await child.mark(0)
    await child.sees("Starts at 0:10", within="#rivals")
    await parent.sees("is already solving. You start at 0:10 on the clock.")
    await parent.sees("1 decided", within="#rivals")
    assert 0 < int(await parent.page.locator(".countdown").inner_text()) <= 10
    await expect(parent.cells).to_have_count(0)
    await parent.shot("head-start-wait")

    await child.solve(SMALL.dark[1:])
    await parent.solve(SMALL.dark)
    await parent.sees("10 s head start", within="#results")
    await parent.sees("Your wait for the start is left out.")
    await parent.page.goto(f"{site.url}/r/{code}/1")
    await parent.sees("Started at 0:10.")
    analysis = await site.get(f"/api/rooms/{code}/1/analysis?player={(await parent.guest())['id']}")
    assert all(stall["from_ms"] >= 10_000 for stall in analysis["review"]["stalls"])


async def test_one_team_is_co_op(site, player):
    ana, ben = await player(), await player()
    await gather(site, Ana=ana, Ben=ben)
    await choose_teams(ana, "shared")
    await ben.press("Join team 1")
    await ana.sees("Co-op: you all solve one board")
    await ana.press("Start")
    await ben.sees("Co-op against the clock")
    await ana.solve(SMALL.dark)
    await ben.sees("Solved together!")


async def co_op(site, ana, **room):
    """Seats a browser on one board with a bot called Benedikta."""
    code = await site.new_room(teams="shared", **room)
    await ana.join("Ana", f"{site.url}/r/{code}")
    mate = await site.join(code, "Benedikta", team=1)
    await ana.sees("Co-op: you all solve one board")
    await ana.press("Start")
    await mate.seated()
    await ana.has_whole_race()
    return mate


async def test_whoever_is_left_on_a_shared_board_restarts_without_a_vote(site, player):
    ana = await player(phone=True)
    mate = await co_op(site, ana)
    await ana.press("Restart")
    await ana.sees("The board has no marks to clear.")
    await mate.stroke(SMALL.changes[:1])
    await mate.act("give_up")
    await ana.sees("(gave up)", within="#team-strip")
    await ana.shows("#??? ???? ???? ????")
    await ana.press("Restart")
    await ana.sees("No teammate is here to ask. It cannot be undone")
    await ana.touch(ana.page.locator("#confirm-yes"))
    await ana.shows(BLANK)
    await expect(ana.button("Undo")).to_be_disabled()
