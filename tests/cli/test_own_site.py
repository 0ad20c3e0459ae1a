import asyncio
import os
import re
import signal

import pytest

from tests.cli.test_workers import workers_of
from tests.support.bot import Site
from tests.support.process import server_process
from tests.support.receiver import SECRET, Receiver

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("site_name", "\u200b ", "give a name of 1 to 60 characters"),
        ("site_name", "n" * 61, "give a name of 1 to 60 characters"),
        ("accent", "red;}", "give a colour in hexadecimal"),
        ("logo", "missing.png", "cannot read missing.png: No such file"),
        ("house_rules", ".", "cannot read .: Is a directory"),
    ],
)
def test_a_bad_value_stops_the_start(stonefall, monkeypatch, setting, value, cause):
    # Both would outlast the test.
    for step in ("start_logging", "tune_process"):
        monkeypatch.setattr(f"stonefall.cli.running.{step}", lambda *_: None)
    monkeypatch.setenv(f"STONEFALL_{setting.upper()}", value)
    result = stonefall("serve", "--port", 0, "--data-dir", "data")
    assert result.exit_code == 2
    assert f"The setting {setting} is not valid: {cause}" in " ".join(result.output.split())


async def test_a_replaced_worker_serves_the_files_as_they_were_at_the_start(redis_url, tmp_path, http):
    (tmp_path / "rules.txt").write_text("Be kind.")
    env = {"STONEFALL_HOUSE_RULES": "rules.txt", "STONEFALL_SITE_NAME": "Kôan", "STONEFALL_ACCENT": "06c"}
    async with server_process("--workers", 2, "--redis-url", redis_url, env=env, cwd=tmp_path) as server:
        (tmp_path / "rules.txt").unlink()
        for worker in workers_of(server):
            os.kill(worker, signal.SIGKILL)
        home = await Site(server.url, http).get("/")
    assert "Be kind." in home
    assert re.search("<title>(.*)</title>", home)[1] == "Kôan: race pencil puzzles"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "announcements hold links, so set public_url too"),
        (
            ("--public-url", "https://race.example"),
            "for address 1 (nonesuch), Apprise does not understand it",
        ),
    ],
)
async def test_a_bad_address_stops_the_start_and_is_not_shown(tmp_path, flags, cause):
    env = {"STONEFALL_ANNOUNCE_URLS": f"nonesuch://{SECRET}"}
    with pytest.raises(AssertionError, match="did not start") as failure:
        async with server_process("--data-dir", tmp_path, *flags, env=env):
            pass
    assert f"The setting announce_urls is not valid: {cause}." in " ".join(str(failure.value).split())
    assert SECRET not in str(failure.value)


async def test_a_test_announcement_says_how_each_address_did(stonefall, monkeypatch, aiohttp_server):
    good, bad = [await Receiver().start(aiohttp_server) for _ in range(2)]
    bad.status = 404
    monkeypatch.setenv("STONEFALL_ANNOUNCE_URLS", f" {bad.url}, {good.url}\n")
    command = ("admin", "test-announcement", "--public-url", "https://race.example/")
    result = await asyncio.to_thread(stonefall, *command)
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "Could not post to address 1 (json): it answered with status 404.",
        "Posted to address 2 (json).",
    ]
    assert good.posts == ["Stonefall: a test\nAnnouncements will arrive here.\nhttps://race.example"]
