"""What import-linter cannot hold about the server's layout."""

import re
import subprocess
import sys

from tests.support.charts import ROOT


def test_the_server_runs_races_without_loading_clingo():
    script = (
        "import sys, stonefall.app; print('stonefall.race.decide' in sys.modules, 'clingo' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False"]


def test_the_engine_names_no_feature_but_in_one_field_of_the_protocol():
    package = ROOT / "server" / "stonefall"
    engine = (
        file
        for file in [*package.rglob("*.py"), *package.rglob("*.lua")]
        if file.relative_to(package).parts[0] not in ("features", "cli", "app.py")
    )
    text = "".join(file.read_text() for file in engine).replace("    ghost: str", "").replace("ghost=run", "")
    assert re.findall(".*(?:dail(?:y|ies)|ghost|variety).*", text, re.I) == []
