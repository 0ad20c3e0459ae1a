"""An operator disqualifies a player, and the pages say so."""

from tests.support.club import Club
from tests.support.console import open_console

CHANGED = "An operator changed this table by disqualifying 1 player."


async def test_each_page_says_that_a_disqualification_changed_its_table(site, clock, player):
    clock.set("2040-03-05T12:00")
    club, maria = await Club().play(site, clock), await player()
    await open_console(site, maria, "People")
    await maria.page.get_by_label("An id, or part").fill("troll")
    await maria.press("Find")
    await maria.press("Mute, ban…")
    await maria.sees("A ban hides their name")
    await maria.shot("disqualify")
    await maria.press("Disqualify")
    await maria.sees("Disqualify this player?")
    await maria.page.get_by_role("button", name="Disqualify").last.click()
    await maria.sees("Disqualified for good", "#sanctioned")

    friend = await player(phone=True)
    await friend.page.goto(f"{site.url}/groups/{club.group}")
    await friend.join("Dee")
    for name, path, words in (
        ("daily", "/daily?date=2040-03-05", CHANGED),
        ("link", f"/chart/{club.link}", CHANGED),
        ("league", "/league", "Ana won last week, after an operator changed its table."),
        ("past-league", "/league?date=2040-03-05", CHANGED),
        ("group", f"/groups/{club.group}", "(changed by an operator)"),
        ("past-group", f"/groups/{club.group}?date=2040-03-05", CHANGED),
    ):
        await friend.page.goto(site.url + path)
        await friend.sees(words)
        # A disqualified player is still one of a group's members.
        mentions = friend.page.locator("main").get_by_text("Troll")
        assert await mentions.evaluate_all("all => all.every((each) => each.closest('#members'))")
        await friend.shot(f"changed-{name}")
