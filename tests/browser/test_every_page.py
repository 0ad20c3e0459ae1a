"""Every page and state, on the narrowest phone in the dark theme and on a projector in the light one."""

from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from stonefall.setter.formats.play_link import write_play_link
from tests.support import days
from tests.support.axe import wcag_faults
from tests.support.charts import SMALL, built_in
from tests.support.console import go_to, open_console
from tests.support.holds import paste, rated_race
from tests.support.links import make_link
from tests.support.lobby import chart_tile, open_options, open_picker
from tests.support.organiser import field, organises, unfolds
from tests.support.ratings import give_past
from tests.support.reflow import layout_faults, squeezed
from tests.support.scripts import planted_race
from tests.support.tournament import OWN, QUICK, Event
from tests.support.tournament_pages import enter

SCREENS = {
    "phone": {
        "phone": True,
        "viewport": {"width": 360, "height": 640},
        "color_scheme": "dark",
        "device_scale_factor": 1,
    },
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}

pytestmark = pytest.mark.slow


@pytest.fixture(params=SCREENS)
async def ana(request, player):
    ana, faults = await player(reduced_motion="reduce", **SCREENS[request.param]), []

    async def audit(name, text):
        await ana.sees(text)
        faults.extend(f"{name}: {fault}" for fault in await wcag_faults(ana.page))
        faults.extend(f"{name}: {fault}" for fault in await layout_faults(ana.page))
        await ana.shots_in_both_themes(f"page-{name}")
        async with squeezed(ana.page):
            faults.extend(f"{name}, squeezed: {fault}" for fault in await layout_faults(ana.page))
            await ana.shot(f"squeezed-{name}")

    ana.audit = audit
    yield ana
    assert not faults, "\n".join(faults)


async def test_the_pages_around_the_races(site, clock, ana):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    ben = await days.play(site, clock, "Ben", seconds=40)
    run = (await site.get("/api/daily", ben["token"]))["attempt"]
    ghost = await site.post(f"/api/rooms/{run}/1/ghost", ben["token"])
    group = await site.post("/api/groups", ben["token"], title="The office")
    await ana.page.goto(site.url)
    link, _ = await make_link(site, await ana.guest(), title="Scree", author="Zoë")
    for name, (path, text) in {
        "home": ("/", "one attempt each"),
        "solo": ("/solo", "0 of 87 solved"),
        "learn": ("/learn", "Watch a solve"),
        "learn-digits": ("/learn?genre=kropki-switch", "An easy chart needs only"),
        "first-minute": ("/first-minute", "mark both cells Dark"),
        "daily": ("/daily", "1 solver"),
        "league-empty": ("/league?track=variety", "Nobody is listed yet"),
        "watch": ("/watch", "A simulated race"),
        "quick": ("/quick", "Nobody else is waiting"),
        "me": ("/me", "Your devices"),
        "ghost": (f"/ghost/{ghost['id']}", "Their time"),
        "link": (f"/chart/{link}", "Nobody has a time yet"),
        "play": (write_play_link("", SMALL.chart), "This link holds a chart"),
        "missing": ("/r/AAAAAA", "Nothing here"),
        "not-yet": (f"/r/{run}/1", "once you have solved"),
        "invited": (f"/groups/{group['id']}", "You are invited"),
    }.items():
        await ana.page.goto(site.url + path)
        await ana.audit(name, text)
    await ana.join("Ana")
    await ana.audit("group", "This season")
    await ana.press("Rules")
    await ana.audit("rules", "After the drop")
    await ana.keys("Escape")
    await ana.press("Menu")
    await ana.audit("menu", "Theme")


async def test_the_editor(site, ana):
    await ana.page.goto(f"{site.url}/editor?genre=trapezoids")
    await ana.audit("editor-empty", "Several answers")
    await ana.page.goto(f"{site.url}/editor#{urlencode({'chart': SMALL.link})}")
    await ana.sees("Step through")
    await ana.keys("c", "ArrowRight")
    await ana.audit("editor", "One answer")
    for button, text in (("New", "Open it"), ("Drafts", "in this browser only"), ("Publish", "gets a link")):
        await ana.press(button)
        await ana.audit(f"editor-{button.lower()}", text)
        await ana.keys("Escape")


async def test_a_room_from_the_invitation_to_the_replay(site, ana):
    code = await site.new_room(rounds=3)
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.audit("invitation", "Take a seat")
    await ana.join("Ana")
    rivals = [await site.join(code, name) for name in ("Ben", "Cy", "Dee")]
    await ana.audit("lobby", "4 racers")
    await open_picker(ana)
    await ana.audit("chart-picker", "Use a fresh chart")
    await ana.press("Your own")
    await ana.audit("chart-importer", "Use it")
    await ana.keys("Escape")
    await ana.press("Start")
    await ana.has_board()
    await ana.mark(0, 4)
    for rival in rivals:
        await rival.seated()
        await rival.stroke(SMALL.changes[:6])
        await rival.act("drop")
    await ana.audit("race", "4th")
    await all_in_view(ana)
    await ana.solve([1, 2, 5, 7])
    await ana.audit("faults", "1 of 4")
    await line_shows_whole(ana)
    await ana.keys("z", "z", "z", "z", "z")
    await ana.solve(SMALL.dark)
    await ana.audit("finished", "still solving")
    for rival in rivals:
        await rival.act("give_up")
    await ana.audit("results", "You won!")
    await ana.page.goto(f"{site.url}/r/{code}/1")
    await ana.audit("replay", "Progress, less wrong marks")


async def test_a_team_race_with_a_trial(site, ana):
    code = await site.new_room(teams="shared", rounds=3)
    await ana.join("Ana", f"{site.url}/r/{code}")
    mate, rival = await site.join(code, "Benedikta", team=1), await site.join(code, "Cy", team=2)
    await open_options(ana)
    await ana.audit("team-lobby", "Head start for Cy")
    await ana.press("Start")
    await ana.has_whole_race()
    await mate.seated()
    await mate.stroke(SMALL.changes[:4])
    await mate.send("point", round=1, cell=3)
    await ana.audit("team-race", "12 of 16")
    await ana.press("Menu")
    await ana.press("Start a trial")
    await ana.mark(4, 6)
    await ana.audit("trial", "Discard")
    await all_in_view(ana)
    await mate.act("restart")
    await ana.audit("team-vote", "asks to restart")
    await mate.stroke(SMALL.changes)
    await rival.act("give_up")
    await ana.audit("team-results", "Your team won!")


async def test_a_tournament_as_its_organiser_meets_it(site, ana):
    own = {"chart": SMALL.link, "title": "Wolfeschlegelsteinhausen's opener", "weight": 2, "cut": 4}
    event = await organises(site, ana, {"weight": 0}, own, {"knockout": True}, public=True)
    await event.enter("Ben", "مريم", "Wolfeschlegelsteinha")
    await ana.audit("manage", "3 players so far")
    await ana.press(f"Edit: {own['title']}")
    await field(ana, "Chart").first.select_option("text")
    await ana.audit("manage-round", "Discard changes")
    await ana.press("Preview the chart")
    await expect(ana.page.locator("#preview .board")).to_be_in_viewport(ratio=0.99)
    await ana.audit("manage-preview", "Close")
    await ana.keys("Escape", "Escape")
    for summary in ("Paste or drop", "Title, time", "Announce", "Players", "Hosts"):
        await unfolds(ana, summary)
    await ana.audit("manage-unfolded", "Copy the co-host link")
    await ana.press("Move Ben")
    await ana.audit("manage-move", "has changed device")
    await ana.page.goto(f"{site.url}/tournaments")
    await ana.audit("tournaments", "Open to all")
    await ana.opens_foot_of_home(site.url)
    await ana.audit("home-with-tournament", "Club night")
    await ana.page.context.clear_cookies()
    await ana.page.goto(f"{site.url}/t/{event.code}/manage")
    await ana.audit("not-a-host", "This page is for the hosts")


async def test_an_analysis(site, clock, ana):
    race = await planted_race(site, clock)
    await ana.page.goto(f"{site.url}/r/{race.code}/1?racer={race.ana.id}&show=stall-1")
    await ana.audit("analysis", "Back to the analysis")


async def test_watching_and_playing_with_digits(site, ana):
    code, *racers = await site.race("Ben", "Cy", "Dee", "Eve")
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.audit("late", "Join below for the next round.")
    await line_shows_whole(ana)
    await ana.page.goto(f"{site.url}/r/{code}/watch")
    await ana.audit("no-boards", "No racer is showing their board.")
    for racer in racers:
        await racer.send("show_board", shown=True)
    for mode in ("watch", "stream"):
        await ana.page.goto(f"{site.url}/r/{code}/{mode}")
        await ana.audit(mode, "0% solved")
    await ana.page.goto(f"{site.url}/r/{code}/stage")
    await ana.audit("stage", "0 of 4 finished")
    code = await site.new_room(chart={"source": "collection", "id": built_in("sum-star")[0]})
    rivals = [await site.join(code, f"Rival {number}") for number in range(7)]
    await ana.join("Ana", f"{site.url}/r/{code}")
    await rivals[0].send("start")
    await ana.audit("digits", "cells to decide")
    await all_in_view(ana)
    upright = ana.page.viewport_size
    for width, height in ((640, 360), (844, 390)) if ana.phone else ():
        await ana.page.set_viewport_size({"width": width, "height": height})
        await all_in_view(ana)
        assert (await ana.page.locator("#table .board").bounding_box())["height"] > 0.75 * height
        await ana.audit(f"sideways-{width}", "cells to decide")
    await ana.page.set_viewport_size(upright)
    await ana.page.goto(f"{site.url}/solo")
    await ana.touch(chart_tile(ana, "Pebble"))
    await ana.audit("briefing", "Pebble teaches:")
    await ana.press("Start")
    await ana.audit("alone", "cells to decide")
    await ana.press("Hint")
    await ana.press("Take the hint")
    await ana.audit("hint", "Look at the lit")


async def line_shows_whole(ana):
    assert await ana.page.locator("#verdict").evaluate("line => line.scrollHeight <= line.clientHeight")


async def all_in_view(ana):
    for part in ("#table .board", "#toolbar", ".clock", "#racers", "#racers li:visible >> nth=-1"):
        await expect(ana.page.locator(part)).to_be_in_viewport(ratio=0.99)


async def test_the_console(serve, clock, ana):
    site = await serve(hold_fast_solves=True)
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05", "2040-03-06")
    await days.play(site, clock, "Script")
    await ana.page.goto(f"{site.url}/enter-console")
    await ana.audit("console-link", "lets one browser in")
    await open_console(site, ana)
    await ana.audit("console-queue", "Script")
    for section, text in (("Calendar", "Pinned"), ("Server", "Redis uses"), ("Log", "Entered the console")):
        await go_to(ana, section)
        await ana.audit(f"console-{section.lower()}", text)


async def test_a_tournament_as_a_player_meets_it(serve, clock, ana):
    site = await serve(**QUICK)
    final = OWN | {"knockout": True}
    about, soon = "Bring a pencil.", site.store.clock.now() + 3_600_000
    event = await Event.create(site, OWN | {"cut": 4}, final, final, about=about, starts_at=soon)
    others = await event.enter("Ben", "مريم", "Wolfeschlegelsteinha", "Dee")
    link = f"{site.url}/t/{event.code}"
    await ana.page.goto(link)
    await ana.audit("tournament-invited", "Starts in")
    await enter(ana, link, "Ana")
    await event.do("announce", text="Five minutes' break after this round.")
    await event.next()
    await ana.has_board()
    await ana.audit("tournament-racing", "You race in")
    await all_in_view(ana)
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")
    for guest in others:
        await (await event.seat(guest)).stroke(SMALL.changes)
    await ana.audit("tournament-between", "You go through")
    await ana.page.goto(link)
    await ana.audit("tournament-standings", "Standings so far")
    await event.do("withdraw", await ana.guest())
    await event.race(clock, *others[:2], failing=others[2:])
    await event.race(clock, others[0], failing=[others[1]])
    await ana.audit("tournament-over", "Final standings")


async def test_a_contest(site, ana):
    window = {"closes_at": site.store.clock.now() + 3 * 86_400_000, "duration_s": 3600}
    event = await Event.create(site, *[OWN | {"weight": 10}] * 16, window=window)
    await enter(ana, f"{site.url}/t/{event.code}", "Ana")
    await ana.audit("contest-open", "Start when you are ready")
    await ana.press("Start my clock")
    await ana.press("Start now")
    await ana.audit("contest-charts", "0 of 16 solved")
    await ana.press("Open Chart 2")
    await ana.audit("contest-solving", "This chart")
    await expect(ana.page.locator("#toolbar")).to_be_in_viewport(ratio=0.99)
    await ana.solve(SMALL.dark)
    await ana.audit("contest-solved", "1 of 16 solved")


async def test_reports_and_sanctions(site, ana):
    code = await site.new_room()
    await ana.join("Ana", f"{site.url}/r/{code}")
    troll = await site.join(code, "Cheap gold at gold.test")
    await troll.send("chat", text="Visit " + "gold" * 30)
    await ana.audit("chat-line", "Visit gold")
    await ana.touch(ana.page.locator("#chat-log .name"))
    await ana.audit("name-choices", "Mute for me")
    await ana.press("Report…")
    await ana.audit("report", "What to report")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Send"))
    await ana.sees("Reported.")
    await open_console(site, ana)
    await ana.audit("console-reports", "Visit gold")
    await ana.press("Mute, ban…")
    await ana.audit("console-player", "How long")
    await ana.press("Ban")
    await ana.sees("Banned until")
    await go_to(ana, "People")
    await ana.audit("console-people", "Lift the ban")


async def test_a_player_who_comes_back(site, clock, ana):
    dates = ("2040-02-28", "2040-03-05", "2040-03-06", "2040-03-12")
    await days.pin_days(site, *dates)
    await ana.page.goto(site.url)
    own, ben = await ana.guest(), await site.post("/api/guests")
    clock.set("2040-02-28T12:00")
    group = f"/groups/{(await site.post('/api/groups', own['token'], title='The office'))['id']}"
    await site.post(f"/api{group}/join", ben["token"])
    for day, seconds in zip(dates, (70, 25, 20), strict=False):
        clock.set(f"{day}T12:00")
        await days.play(site, clock, "Ana", seconds, own)
        await days.play(site, clock, "Benedikta", 40, ben)
    racers = [("Ana", own), ("Benedikta", ben)]
    for _, guest in racers:
        await give_past(site, guest)
    for order in (racers, racers[::-1], racers):
        await rated_race(site, clock, *order)
    clock.set("2040-03-12T09:00")
    tab = await days.begin(site, own)
    await ana.page.goto(f"{site.url}/r/{tab.room['code']}")
    await ana.has_board()
    clock.shift_ms += 30_000
    await paste(site, tab)
    await ana.audit("daily-finish", "#1 of 1")
    await ana.press("Share")
    await ana.audit("share", "Save picture")
    await ana.press("Close")
    await ana.press("Menu")
    await ana.touch(ana.page.get_by_role("dialog", name="Menu").get_by_role("link", name="League"))
    await ana.audit("league", "Ana won last week.")
    await expect(
        ana.page.get_by_role("table", name="Ratings").locator(".name:not(:has(.name))")
    ).to_have_text(["Ana", "Benedikta"])
    await ana.touch(ana.page.get_by_role("link", name="Last week"))
    await expect(ana.page.get_by_role("table", name="League").locator("td:last-child")).to_have_text(
        ["2 days", "2 days"]
    )
    await ana.page.goto(site.url + group)
    await ana.audit("group-monday", "Ana won last week.")
    await ana.touch(ana.page.get_by_role("link", name="Last week").first)
    await ana.touch(ana.page.get_by_role("link", name="Tuesday"))
    await ana.audit("group-past", "Last week, up to Tuesday")
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("over 8 rated races")
    await expect(ana.page.get_by_role("table", name="Against friends").locator("tbody tr > *")).to_have_text(
        ["Benedikta", "2", "1", "0", "Play"]
    )
    await ana.audit("progress", "over 7 solves")
