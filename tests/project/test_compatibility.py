"""The check in `make lint` finds what the oldest supported browsers lack."""

import json
import re
import shutil
import subprocess

import pytest

from stonefall.bundling import with_node
from tests.support.charts import ROOT

pytestmark = pytest.mark.slow

PLANTED = {
    "a.css": [
        ("a { color: light-dark(red, blue) }", "light-dark"),
        ("@media (width < 9rem) { a { top: 0 } }", "range_syntax"),
        ("a { user-select: none }", "user-select"),
        ("a { -webkit-user-select: none; user-select: none }", None),
        ('a::before { content: "x" / "" }', "alt_text"),
        ("a { align-items: safe center }", "safe"),
        ("a { height: 1lh }", "lh"),
        ("a:has(b) { height: 1svh }", None),
        ("a:user-valid { top: 0 }", "user-valid"),
        ("a { b { top: 0 } }", "nesting"),
    ],
    "a.tsx": [('<dialog closedby="any" />;', "closedby"), ('<dialog title="closedby" />;', None)],
    "b.ts": [
        ("new URLSearchParams().size;", "size"),
        ("new Map().size;", None),
        ("document.body.checkVisibility();", "checkVisibility"),
        ("document.body.checkVisibility?.();", None),
        ("requestIdleCallback(() => {});", "requestIdleCallback"),
        ('URL.canParse("");', "canParse_static"),
        ("/(?<=a)b/;", "lookbehind_assertion"),
    ],
}


def test_it_names_each_planted_fault_and_nothing_else(tmp_path):
    shutil.copy(ROOT / "web_client/tsconfig.json", tmp_path)
    (tmp_path / "src").mkdir()
    for name, lines in PLANTED.items():
        (tmp_path / "src" / name).write_text("\n".join(line for line, _ in lines))
    command = ["node", ROOT / "checks/compatibility/main.js", tmp_path]
    ran = subprocess.run(command, capture_output=True, text=True, env=with_node())
    assert set(re.findall(r"src/(.+):(\d+): \S+\.(\S+) is not in", ran.stderr)) == {
        (name, str(number), feature)
        for name, lines in PLANTED.items()
        for number, (_, feature) in enumerate(lines, 1)
        if feature
    }
    assert ran.returncode == 1


@pytest.mark.parametrize("name", ["README.md", "server/stonefall/web/page.html"])
def test_people_are_told_the_versions_that_are_checked(name):
    oldest = json.loads((ROOT / "package.json").read_text())["oldestBrowsers"]
    assert "Safari {safari}, Chrome {chrome}, Firefox {firefox}".format(**oldest) in (ROOT / name).read_text()
