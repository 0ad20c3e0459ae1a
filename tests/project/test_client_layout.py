"""The browser client's folders keep to their jobs."""

import re

import pytest

from tests.support.charts import ROOT

SCRIPTS = (ROOT / "web_client/js").resolve()
MAY_IMPORT = {
    "lib": set(),
    "net": {"lib"},
    "board": {"lib"},
    "input": {"lib", "board"},
    "ui": {"lib", "net", "board", "input"},
    "editor": {"lib", "board", "input", "ui"},
}
PAGES = sorted({path.stem for path in (ROOT / "web_client/pages").glob("*.html")} - {"layout", "house_rules"})


def modules(folder):
    found = {path: path.read_text() for path in (SCRIPTS / folder).rglob("*.js")}
    assert found
    return found


def imports_outside(folder, allowed):
    """Static, dynamic and type imports alike."""
    return [
        f"{path.relative_to(SCRIPTS)} imports {target}"
        for path, text in modules(folder).items()
        for target in re.findall(r'"(\.[^"]+\.js)"', text)
        if not any((path.parent / target).resolve().is_relative_to(SCRIPTS / f) for f in {folder, *allowed})
    ]


def test_every_module_has_a_folder_and_every_page_a_main():
    assert {path.relative_to(SCRIPTS).parts[0] for path in modules(".")} == {*MAY_IMPORT, "pages"}
    assert sorted(path.parent.name for path in SCRIPTS.glob("pages/*/main.js")) == PAGES


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_shared_code_imports_one_way_and_never_a_page(folder):
    assert imports_outside(folder, MAY_IMPORT[folder]) == []


@pytest.mark.parametrize("page", PAGES)
def test_a_page_imports_no_other_page(page):
    assert imports_outside(f"pages/{page}", MAY_IMPORT) == []


@pytest.mark.parametrize("folder", ["board", "editor"])
def test_the_board_and_the_editor_look_up_nothing_in_the_page(folder):
    look_up = re.compile(r"\bbyId\b|\bdocument\.")
    assert [path.name for path, text in modules(folder).items() if look_up.search(text)] == []
