"""A person at a tournament's page for hosts."""

from playwright.async_api import expect

from tests.support.tournament import Event


async def organises(site, host, *rounds, **body):
    """Makes a tournament as the browser's guest, and opens its page."""
    await host.page.goto(f"{site.url}/tournaments")
    guest = await host.guest()
    made = await site.post(
        "/api/tournaments", guest["token"], **{"title": "Club night", "rounds": rounds} | body
    )
    await host.page.goto(f"{site.url}/t/{made['code']}/manage")
    await host.sees("Programme")
    return Event(site, made["code"], guest, made["host_url"])


async def co_hosts(event, host, name):
    await host.page.goto(event.host_url)
    await host.gives_name(name)
    await expect(host.button("Continue")).to_be_hidden()
    return host


def rounds_of(host):
    return host.page.get_by_role("list", name="Rounds")


def dialog(host):
    """The one on top."""
    return host.page.get_by_role("dialog").last


async def answers(host, button):
    await host.touch(dialog(host).get_by_role("button", name=button, exact=True))


async def lists(host, *names):
    await expect(rounds_of(host).locator(".name")).to_have_text(list(names))


async def unfolds(host, summary):
    await host.touch(host.page.locator("summary", has_text=summary))


def field(host, label):
    return host.page.get_by_label(label).locator("visible=true")


async def saves_round(host):
    await answers(host, "Save")
    await expect(dialog(host)).to_be_hidden()


async def saves_settings(host):
    await host.press("Save")
    await expect(host.page.locator("summary").get_by_text("Not saved")).to_be_hidden()


async def agrees(host, warning):
    await host.sees(warning, "#confirm")
    await host.touch(host.page.locator("#confirm .primary"))
