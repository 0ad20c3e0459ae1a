import shutil

import pytest

from stonefall.bundled import bundled_folder
from stonefall.web.assets import Assets
from stonefall.web.bundling import joined_scripts, joined_sheet


def test_imports_exports_and_comments_are_rewritten_and_a_module_is_sent_once():
    modules = {
        "js/a.js": '/** A\n * b */\nimport {\n  x as y,\n} from "./lib/b.js";\ngo(/** T */ (y), "//");\n',
        "js/lib/b.js": "  // why\nexport const x = 1;\nexport async function f() {}\nconst hidden = 2;\n",
        "js/c.js": 'import { f } from "./lib/b.js";\nonlyHere(f);\n',
    }
    scripts = joined_scripts(modules, ["js/a.js", "js/c.js"], core=["js/a.js"])
    assert 'const {\nx: y,\n} = await $(1);\ngo(/** T */ (y), "//");\nreturn {};' in scripts["core.js"]
    assert "{\nconst x = 1;\nasync function f() {}\nconst hidden = 2;\nreturn {x, f};" in scripts["core.js"]
    for word, script in {"hidden": "core.js", "onlyHere": "c.js"}.items():
        assert [name for name, text in scripts.items() if word in text] == [script]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("export let changing = 1;", "cannot be joined: export let"),
        ("export default 1;", "cannot be joined"),
        ('import * as all from "./a.js";', "cannot be joined"),
        ('import { x } from "./none.js";', "imports none.js"),
        ('import { x } from "./a.js";', "cycle"),
    ],
)
def test_a_form_that_would_break_stops_the_start(text, cause):
    with pytest.raises(ValueError, match=cause):
        joined_scripts({"a.js": text}, ["a.js"], core=[])


def test_a_sheet_takes_in_its_imports_in_order():
    sheets = {
        "css/a.css": '@import "b.css";\na {}',
        "css/b.css": '@import "c.css";\nb {}',
        "css/c.css": "c {}",
    }
    assert joined_sheet("css/a.css", sheets) == "c {}\nb {}\na {}"


async def test_any_change_gives_every_file_a_new_address_and_the_server_has_only_its_own(site, tmp_path):
    folder = shutil.copytree(bundled_folder("web_client"), tmp_path / "client")
    running = Assets(folder).version
    (folder / "js/lib/format.js").write_text("export const changed = true;\n")
    answers = [
        await site.call("GET", f"/static/{v}/css/common.css") for v in (running, Assets(folder).version)
    ]
    assert [status for status, _ in answers] == [200, 404]
