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


def test_the_engine_names_the_daily_and_ghosts_only_where_they_are_stored():
    package = ROOT / "server" / "stonefall"
    engine = (
        file
        for file in [*package.rglob("*.py"), *package.rglob("*.lua")]
        if file.relative_to(package).parts[0] not in ("features", "cli", "app.py")
    )
    naming = [file for file in engine if re.search("dail(y|ies)|ghost|variety", file.read_text(), re.I)]
    assert naming == [package / "race/state/origin.py"]
