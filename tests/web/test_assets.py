"""The client's files are served as they are written, less their comments."""

import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from stonefall.bundled import bundled_folder
from stonefall.web.assets import ASSETS, Assets, routes

AWKWARD_MODULE = (
    "// A comment stays.\r\n"
    "export const a = 1, b = 2;\n"
    "export const text = `first\n    indented é\n\n// no comment\nexport const c = 3;\n`;\n"
).encode()


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(bundled_folder("web_client"), tmp_path / "client")


@pytest.mark.parametrize("coding", ["br", "gzip", None])
async def test_a_module_with_a_long_string_arrives_byte_for_byte_and_is_cached_for_good(folder, coding):
    (folder / "js/lib/awkward.js").write_bytes(AWKWARD_MODULE)
    app = web.Application()
    app[ASSETS] = Assets(folder)
    app.add_routes(routes)
    async with TestClient(TestServer(app)) as client:
        response = await client.get(
            f"/static/{app[ASSETS].version}/js/lib/awkward.js",
            headers={"Accept-Encoding": coding or "identity"},
        )
        assert await response.read() == AWKWARD_MODULE
    assert response.headers.get("Content-Encoding") == coding
    assert "immutable" in response.headers["Cache-Control"]


def test_a_module_loses_the_comments_that_have_lines_of_their_own_and_keeps_its_line_numbers(folder):
    lines = [
        ("/**", ""),
        (" * One ` and a * here.", ""),
        (" */", ""),
        ("/** @type {URL} */ const a = new URL(`http://${host}/*`);", None),
        ("  // Why.", ""),
        ("const b = /** @type {B} */ (a); // Beside code.", None),
        ("/* One. */ call(); /* Two. */", None),
        ("  /** @param {B} b */", ""),
    ]
    (folder / "js/lib/commented.js").write_text("\n".join(written for written, _ in lines))
    served = Assets(folder).files["js/lib/commented.js"].decode().split("\n")
    assert served == [written if left is None else left for written, left in lines]


def test_a_style_sheet_loses_its_comment_lines_too(folder):
    (folder / "css/commented.css").write_text("/* Why. */\na {\n  /* And why. */\n  top: 0;\n}\n")
    assert Assets(folder).files["css/commented.css"] == b"\na {\n\n  top: 0;\n}\n"


def test_a_page_preloads_its_static_imports_once_and_no_others(folder):
    entry = Assets(folder).modules["problem"][0]
    here = entry.rpartition("/")[0]
    for name, text in {
        entry: '/** @import {T} from "./typed.js" */\nimport {\n  a,\n} from "./a.js";\nimport("./lazy.js");',
        f"{here}/a.js": 'import "./b.js";\nexport { c } from "./c.js";\nimport "./missing.js";',
        f"{here}/b.js": 'import * as a from "./a.js";',
        f"{here}/c.js": "",
        f"{here}/typed.js": "",
        f"{here}/lazy.js": "",
    }.items():
        (folder / name).write_text(text)
    assert Assets(folder).modules["problem"] == [entry, *(f"{here}/{name}.js" for name in "abc")]


def test_style_sheets_are_joined_as_written_and_only_as_a_page_names_them(folder):
    (folder / "pages/problem.html").write_text('<link href="{{ static }}/css/race-phone+base.css">')
    files = Assets(folder).files
    assert files["css/race-phone+base.css"] == files["css/race-phone.css"] + files["css/base.css"]
    assert "css/base+race-phone.css" not in files


def test_no_style_sheet_waits_for_another():
    files = Assets(bundled_folder("web_client")).files
    assert [name for name, body in files.items() if name.endswith(".css") and b"@import" in body] == []


async def test_any_change_gives_every_file_a_new_address_which_is_unknown_until_a_server_has_it(site, folder):
    running = Assets(folder).version
    (folder / "js/lib/format.js").write_text("export const changed = true;\n")
    answers = [await site.call("GET", f"/static/{v}/css/base.css") for v in (running, Assets(folder).version)]
    assert [status for status, _ in answers] == [200, 404]
