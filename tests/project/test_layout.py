"""What import-linter cannot hold about the server's layout."""

import subprocess
import sys


def test_the_server_runs_races_without_loading_clingo():
    script = (
        "import sys, stonefall.app; print('stonefall.race.decide' in sys.modules, 'clingo' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "False"]
