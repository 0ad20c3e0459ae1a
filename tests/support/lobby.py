"""The host's ways to change a race, which the lobby keeps folded away."""

from playwright.async_api import expect


async def open_options(host):
    """Time limit, boards, rated, rounds, computers, teams and head starts. It does nothing if they show."""
    fold = host.page.locator("details", has_text="Options, computers and teams")
    if await fold.get_attribute("open") is None:
        await host.touch(fold.locator("summary"))
    await expect(host.page.get_by_label("Time limit")).to_be_visible()


async def open_picker(host, genre=None):
    await host.press("Change the chart")
    await host.press("By genre")
    if genre:
        await host.page.get_by_role("radio", name=genre).check()


async def choose_fresh(host, genre):
    await open_picker(host, genre)
    await host.press("Use a fresh chart")


def chart_tile(player, title):
    """In the lobby's picker, or among the Puzzles."""
    return (
        player.page.get_by_role("list", name="Built-in charts").get_by_role("button").filter(has_text=title)
    )


async def choose_built_in(host, title, genre=None):
    await open_picker(host, genre)
    await host.touch(chart_tile(host, title))
    await host.sees(f"Built-in chart: {title}")


async def open_importer(host):
    """Its "Use it" closes the dialog once the room has taken the chart."""
    await host.press("Change the chart")
    await host.press("Your own")
