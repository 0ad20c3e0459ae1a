"""The client is built when a source has changed, and only then."""

import shutil

import pytest

from stonefall import bundling
from stonefall.conda_forge import NotInstalled
from tests.support.charts import ROOT

pytestmark = pytest.mark.slow

CLIENT = ROOT / "web_client"


@pytest.fixture
def client(tmp_path):
    """A built copy."""
    copy = shutil.copytree(CLIENT, tmp_path / "client", ignore=shutil.ignore_patterns("node_modules"))
    (copy / "node_modules").symlink_to(CLIENT / "node_modules")
    return copy


@pytest.fixture
def without_node(monkeypatch, tmp_path):
    async def fail(*_):
        raise NotInstalled("no network")

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(bundling, "cached_program", fail)


def built(client):
    return "".join(path.read_text() for path in client.glob("dist/static/*.js"))


def test_an_edit_is_in_the_next_build_and_a_broken_one_never_leaves_the_old_bundle_standing(client):
    page = client / "src/pages/league/main.tsx"
    page.write_text(page.read_text().replace("League and ratings", "A new title"))
    bundling.build_client(client)
    assert "A new title" in built(client)

    (client / "src/pages/league/ratings.tsx").unlink()
    for _ in range(2):
        with pytest.raises(bundling.NotBuilt, match="ratings"):
            bundling.build_client(client)


@pytest.mark.usefixtures("without_node")
def test_node_is_needed_only_after_a_change_and_its_lack_is_told_with_what_to_install(client):
    bundling.build_client(client)
    (client / "src/styles/new.css").write_text("a { top: 0 }")
    with pytest.raises(bundling.NotBuilt, match=r"\(no network\)\. Install Node.js 22.12 or later, with npm"):
        bundling.build_client(client)
