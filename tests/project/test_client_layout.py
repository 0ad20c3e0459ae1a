"""The browser client's folders keep to their jobs."""

import re

import pytest

from tests.support.charts import ROOT

SOURCES = (ROOT / "web_client/src").resolve()
MAY_IMPORT = {
    "lib": set(),
    "net": {"lib"},
    "board": {"lib"},
    "input": {"lib", "board"},
    "parts": {"lib", "net", "board", "input", "styles"},
}
PAGES = sorted(path.parent.name for path in SOURCES.glob("pages/*/main.tsx"))


def modules(folder):
    found = {
        path: path.read_text() for path in (SOURCES / folder).rglob("*.ts*") if ".test." not in path.name
    }
    assert found
    return found


def imports_outside(folder, allowed):
    """Static, dynamic and type imports alike."""
    return [
        f"{path.relative_to(SOURCES)} imports {target}"
        for path, text in modules(folder).items()
        for target in re.findall(r'(?:from |import[ (])"(\.[^"]+)"', text)
        if not any((path.parent / target).resolve().is_relative_to(SOURCES / f) for f in {folder, *allowed})
    ]


def holding(pattern, folder="."):
    return sorted(
        str(path.relative_to(SOURCES)) for path, text in modules(folder).items() if re.search(pattern, text)
    )


def test_every_module_has_a_folder_and_every_part_a_subject():
    assert {path.relative_to(SOURCES).parts[0] for path in modules(".")} == {*MAY_IMPORT, "pages"}
    assert [path.name for path in (SOURCES / "parts").iterdir() if path.is_file()] == []


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_shared_code_imports_one_way_and_never_a_page(folder):
    assert imports_outside(folder, MAY_IMPORT[folder]) == []


@pytest.mark.parametrize("page", PAGES)
def test_a_page_imports_no_other_page(page):
    assert imports_outside(f"pages/{page}", MAY_IMPORT) == []


def test_the_board_needs_no_framework():
    assert holding(r'from "@?preact', "board") == []


def test_nothing_looks_an_element_up_by_its_id():
    assert holding(r'getElementById|querySelector(All)?(<\w+>)?\("#') == ["lib/site.ts"]


@pytest.mark.parametrize(
    ("pattern", "owner"),
    [
        (r"<dialog\b", "parts/dialog/dialog.tsx"),
        (r"<table\b", "parts/table/table.tsx"),
        (r"<button\b|\"button\" : \"a\"", "parts/controls/button.tsx"),
        (r"new WebSocket\(", "net/socket.ts"),
    ],
)
def test_there_is_one_of_each(pattern, owner):
    assert holding(pattern) == [owner]


def test_no_label_or_notice_passes_the_catalogue_by():
    """Biome finds the words between tags."""
    assert holding(r'\b(aria-label|label|title|alt)="\w|\b(toast|announce|confirmed)\(["`]') == []
