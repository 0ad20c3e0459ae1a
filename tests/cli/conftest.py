import pytest
from typer.testing import CliRunner

from stonefall.cli.main import app


@pytest.fixture
def stonefall(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, stdin=None: CliRunner().invoke(app, list(map(str, arguments)), input=stdin)
