"""The manual says what the code does."""

import re
from typing import get_args

from stonefall.app import make_app
from stonefall.race.refusal import Code
from stonefall.settings import Settings
from stonefall.web.socket.incoming import COMMANDS, Configure
from stonefall.web.socket.outgoing import Outgoing
from tests.support.charts import ROOT


def table(page, heading):
    """The rows of the first table under a heading."""
    text = (ROOT / "docs" / page).read_text().split(f"# {heading}\n")[1]
    return [
        [cell.strip() for cell in row.split("|")[1:-1]]
        for row in re.search(r"(^\|.*\n)+", text, re.M)[0].splitlines()[2:]
    ]


def words(cell):
    return re.findall(r"`([^`]+)`", cell)


def test_every_setting_is_listed_with_its_default():
    listed = {words(name)[0]: default for name, default, _ in table("hosting.md", "Settings")}
    plain = {name: field.default for name, field in Settings.model_fields.items()}
    assert listed == {
        name: value if isinstance(value, str) else str(value).lower() if isinstance(value, int) else ""
        for name, value in plain.items()
    }


def test_every_message_is_listed_with_its_fields():
    def listed(heading):
        return {
            kind: set(words(fields))
            for kinds, fields, _ in table("protocol.md", heading)
            for kind in words(kinds)
        }

    incoming = {kind: {field.encode_name for field in fields} for kind, (_, fields) in COMMANDS.items()}
    assert listed("To the server") == incoming | {"configure": set(Configure.model_fields) - {"type"}}
    outgoing = [message.__annotations__ for message in get_args(Outgoing)]
    assert listed("From the server") == {
        kind: set(fields) - {"type"} for fields in outgoing for kind in get_args(fields["type"])
    }
    assert {code for codes, _ in table("protocol.md", "Errors") for code in words(codes)} == set(
        get_args(Code)
    )


def test_every_route_of_the_api_is_listed():
    routes = make_app(Settings()).router.routes()
    served = {f"{route.method} {route.resource.canonical}" for route in routes if route.method != "HEAD"}
    listed = {words(route)[0] for route, _, _ in table("protocol.md", "HTTP")} | {
        "GET /api/rooms/{code}/socket",
        "GET /api/topics/socket",
    }
    # The console's are no public surface.
    internal = (" /api/admin/", " /api/enter-console")
    assert listed == {
        route for route in served if " /api/" in route and not any(part in route for part in internal)
    }


def test_every_link_leads_to_a_page_and_a_heading_and_the_readme_lists_every_page():
    pages = {page: page.read_text() for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}

    def anchors(page):
        headings = re.findall(r"^#+ (.+)", pages.get(page, ""), re.M)
        return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}

    links = [
        (page.name, (page.parent / path).resolve() if path else page, anchor)
        for page, text in pages.items()
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text)
    ]
    assert [link for link in links if not (link[1].exists() and link[2] in anchors(link[1]))] == []
    assert set(pages) - {target for name, target, _ in links if name == "README.md"} == {ROOT / "README.md"}
