"""What a person does and reads on a tournament's page."""

from playwright.async_api import expect

_ROWS = """rows => rows.map(row => [".place", ".name", "td"].flatMap(
  part => [...row.querySelectorAll(part)].map(found => found.textContent)))"""


async def enter(person, link, name, team=None):
    await person.page.goto(link)
    await person.page.get_by_label("Name", exact=True).fill(name)
    if team:
        await person.page.get_by_role("combobox", name="Team").select_option(label=team)
    await person.press("Enter")
    await person.sees(f"Entered as {name}")
    return await person.guest() | {"name": name}


def table(person, name="Standings"):
    return person.page.get_by_role("table", name=name, exact=True)


async def table_of(person, name="Standings"):
    """The place, the name and each cell's text."""
    rows = table(person, name).locator("tbody tr")
    await expect(rows.first).to_be_visible()
    return await rows.evaluate_all(_ROWS)
