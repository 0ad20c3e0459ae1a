"""Teams, head starts and computers, as people play with them."""

import re
from math import dist
from statistics import fmean

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DIGIT_BASE, LINE
from tests.support.bot import start
from tests.support.charts import SMALL, built_in
from tests.support.lobby import open_options
from tests.support.relay import relay_to

pytestmark = pytest.mark.slow

BLANK = "???? ???? ???? ????"


async def gather(site, **people):
    """The first one hosts, and opens the controls for teams."""
    code = await site.new_room()
    for name, person in people.items():
        await person.join(name, f"{site.url}/r/{code}")
    await open_options(next(iter(people.values())))
    return code


async def choose_teams(host, mode):
    await host.page.get_by_role("combobox", name="Teams").select_option(mode)


def rows(viewer, table):
    return viewer.page.get_by_role("table", name=table, exact=True).get_by_role("row")


async def confirm(person, action):
    await person.touch(person.page.get_by_role("dialog").get_by_role("button", name=action))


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
    await expect(ben.page.locator("#racers .lane")).to_have_count(2)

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
    teams = rows(ben, "Teams").locator(".time")
    await expect(teams).to_have_text(["75 points", "67 points", "0 points"])
    await expect(rows(ben, "Teams in the series")).to_have_count(3)
    await expect(rows(ben, "Results").last).to_contain_text("Computer 1")
    await ana.sees("would have finished", within="#feed")
    await ana.sees("Nobody waits for a computer.")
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
    await child.sees("Starts at 0:10", within="#racers")
    await parent.sees("is already solving. You start at 0:10 on the clock.")
    await parent.sees("12%", within="#racers")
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
    await ben.sees("For co-op, all join one team.")
    await ben.press("Join team 1")
    await ana.sees("Co-op: you all solve one board")
    await expect(ana.page.get_by_text("For co-op")).to_have_count(0)
    await ana.press("Start")
    await ben.sees("Co-op against the clock")
    await ana.solve(SMALL.dark)
    await ben.sees("Solved together!")


async def co_op(site, ana, url=None, **room):
    """Seats a browser on one board with a bot called Benedikta."""
    code = await site.new_room(teams="shared", **room)
    await ana.join("Ana", f"{url or site.url}/r/{code}")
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
    await ana.sees("(Gave up)", within="#team-strip")
    await ana.shows("#??? ???? ???? ????")
    await ana.press("Restart")
    await ana.sees("No teammate is here to ask. It cannot be undone")
    await confirm(ana, "Restart")
    await ana.shows(BLANK)
    await expect(ana.button("Undo")).to_be_disabled()


async def test_the_host_shuffles_one_team_into_two_even_ones(site, player):
    ana = await player(phone=True)
    code = await gather(site, Ana=ana)
    await choose_teams(ana, "scored")
    await ana.sees("Unrated, because of teams.")
    for name in ("Ben", "Cy", "Di"):
        await site.join(code, name, team=1)
    teams = ana.page.get_by_role("list", name="Teams").locator(".gap")
    await expect(teams).to_contain_text(["Di", "Nobody yet"])
    await ana.press("Shuffle teams")
    await expect(teams).to_have_count(3)
    first, second, spare = await teams.all_inner_texts()
    assert (first.count(","), second.count(","), spare) == (1, 1, "Nobody yet")
    await ana.press("Shuffle teams")
    await expect(teams.first).not_to_have_text(first)


async def test_a_spectator_sees_one_board_for_each_team_and_none_of_its_chat(site, player):
    code = await site.new_room(teams="shared", visibility="live")
    ana, ben, cy = [
        await site.join(code, name, team=team) for name, team in (("Ana", 1), ("Ben", 1), ("Cy", 2))
    ]
    await start(ana, ben, cy)
    watcher = await player()
    await watcher.page.goto(f"{site.url}/r/{code}/watch")
    cards = watcher.page.locator("#rivals .rival")
    await expect(cards.locator(".name")).to_have_text(["Team 1: Ana, Ben", "Team 2: Cy"])
    await ana.send("chat", text="Top row is mine", team=True)
    await ana.send("chat", text="Good luck")
    await ana.stroke(SMALL.changes[:2])
    await ben.stroke(SMALL.changes[2:5])
    await expect(cards.locator(".state")).to_have_text([re.compile(r"^[1-9]\d% solved"), "0% solved"])
    await expect(watcher.page.locator("#chat-log p")).to_have_text(["AnaGood luck"])
    await watcher.touch(cards.last.get_by_role("button"))
    await watcher.sees("Team 2", within="#caption")
    await ben.stroke(SMALL.changes[5:])
    await cy.act("give_up")
    await watcher.sees("Team 1 won")


@pytest.mark.parametrize("genre", ["omni-yajilin", "sum-star"])
async def test_a_teammates_line_or_digit_carries_their_sign(site, player, genre):
    key, chart = built_in(genre)
    drawing = GENRES[genre].draw(chart)
    ana = await player(phone=True)
    mate = await co_op(site, ana, chart={"source": "collection", "id": key})
    centres, cells = await ana.centres(), len(drawing.cells)
    if drawing.links:
        slot = chart.answer.index(LINE, cells)
        near = [centres[cell] for cell in drawing.links[slot - cells]]
    else:
        slot = next(
            cell for cell in range(cells) if chart.answer[cell] > DIGIT_BASE and not drawing.given[cell]
        )
        near = [centres[slot]]
    await mate.stroke([(slot, chart.answer[slot])])
    sign = ana.page.locator(".teammate-signs path")
    await expect(sign).to_have_count(1)
    box, place = await sign.bounding_box(), [fmean(axis) for axis in zip(*near, strict=True)]
    assert dist((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), place) < 25
    await expect(ana.button("Undo")).to_be_disabled()

    # The cell that is furthest left leaves a name the least room.
    await mate.send("point", round=1, cell=centres.index(min(centres)))
    label = ana.page.locator(".teammate-cursors text")
    await expect(label).to_have_text("Benedikta")
    # In one call, since a cursor is drawn anew whenever it moves.
    margin = """board => board.querySelector(".teammate-cursors text").getBoundingClientRect().x
      - board.getBoundingClientRect().x"""
    assert await ana.page.locator("#table .board").evaluate(margin) >= 0
    await ana.shot(f"teams-{genre}")
    await mate.stroke(action="undo")
    await expect(sign).to_have_count(0)


async def test_a_narrow_phone_keeps_each_racers_name_and_team_in_sight(site, clock, player):
    kim = await player(phone=True, viewport={"width": 360, "height": 640})
    code = await site.new_room(teams="scored")
    await kim.join("Kimberley", f"{site.url}/r/{code}")
    pat = await site.join(code, "Patricia-Louise", team=2)
    await open_options(kim)
    await kim.page.get_by_label("Head start for Kimberley").select_option("60")
    await kim.sees("has a head start of")
    await kim.press("Start")
    await expect(kim.page.locator("#racers .name")).to_have_text(["You, T1", "T2 Patricia-Louise"])
    await kim.solve(SMALL.dark)
    clock.shift_ms += 60_000
    await pat.seated()
    await pat.act("give_up")
    await kim.sees("Your team won!")
    row = rows(kim, "Results").first
    await expect(row).to_contain_text("Team 1, 60 s head start")
    cut = "parts => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert await row.locator("span").evaluate_all(cut) == 0


async def test_a_narrow_lobby_shows_a_computers_level_and_who_was_removed_from_the_series(site, player):
    code, ana = (
        await site.new_room(rounds=3),
        await player(phone=True, viewport={"width": 360, "height": 640}),
    )
    await ana.join("Ana", f"{site.url}/r/{code}")
    ben = await site.join(code, "Ben")
    await ana.press("Start")
    await ben.seated()
    await ben.stroke(SMALL.changes)
    await ana.solve(SMALL.dark)
    await ana.press("Next round")
    await ana.sees("Last round")
    await ben.send("ready", ready=True)
    await ana.sees("2 of 2 ready")
    await ana.shot("narrow-lobby")
    await ana.press("Remove")
    await confirm(ana, "Remove")
    await expect(rows(ana, "Series").first).to_have_text(re.compile("Benremoved.*2 points"))
    await open_options(ana)
    await ana.press("Add a computer of level 3")
    name = ana.page.locator("#people .name").last
    await expect(name).to_have_text("Computer 3")
    assert await name.evaluate("name => name.scrollWidth <= name.clientWidth")


async def test_strokes_made_offline_spare_what_a_teammate_wrote_meanwhile(site, player):
    ana = await player()
    async with relay_to(site.url) as line:
        mate = await co_op(site, ana, url=f"http://127.0.0.1:{line.port}")
        await ana.mark(15)
        await mate.until(lambda: mate.heard("ack"))
        line.go_silent()
        await ana.mark(0)
        await ana.press("Undo")
        await ana.press("Fill rest")
        await mate.stroke([(0, 1), (3, 1)])
        line.cut()
        line.refusing = False
        await ana.shows("#..# .... .... ...#")
        await ana.press("Undo")
        await ana.shows("#??# ???? ???? ???#")
