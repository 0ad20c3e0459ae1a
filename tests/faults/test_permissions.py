"""The manual's list of commands is all that a hosted Redis must allow."""

import ast
import re

import pytest

from tests.support.charts import ROOT, SMALL
from tests.support.days import play
from tests.support.nodes import until_it_says
from tests.support.ordeal import ordeal

pytestmark = pytest.mark.slow

PACKAGE = ROOT / "server" / "stonefall"
SECTION = (ROOT / "docs/redis.md").read_text().split("## A hosted Redis\n")[1].split("\n## ")[0]
RULES = re.search(r"ACL SETUSER stonefall on '>PASSWORD'(.*?)```", SECTION, re.S)[1].replace("\\", "")
# redis-py tries these on each new connection, and does without them.
OPTIONAL = {"client|setinfo", "client"}


def words_in_the_code():
    for file in PACKAGE.rglob("*.lua"):
        yield from re.findall(r"call\(\s*'(\w+)'", file.read_text())
    # errors.py names replies, and one of them is spelled like a command.
    for file in set(PACKAGE.rglob("*.py")) - {PACKAGE / "store/errors.py"}:
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isupper():
                yield node.value.partition(" ")[0]


async def test_every_command_in_the_code_is_listed(redis):
    known = {name.decode() for name in await redis.command_list()}
    used = known & {word.lower() for word in words_in_the_code()}
    assert {"fcall", "xadd", "wait"} <= used
    assert used - set(re.findall(r"\+(\w+)", SECTION)) == set()


async def test_a_user_with_only_those_commands_can_do_everything(nodes, serve, clock, tmp_path):
    node = await nodes(password="operator")
    await node.ask("ACL", "SETUSER", "stonefall", "on", ">secret", *RULES.replace("'", "").split())
    await nodes(f"replicaof 127.0.0.1 {node.port}", "masterauth operator")
    await until_it_says(node, "online", "INFO", "replication")
    url = f"redis://stonefall:secret@127.0.0.1:{node.port}"
    sites = [await serve(redis_url=url) for _ in range(2)]
    site = sites[0]

    async with ordeal(sites, url) as race:
        assert await site.get("/readyz")
    assert await site.get(f"/api/rooms/{race.code}/1/replay")
    assert await site.get(f"/api/rooms/{race.code}/1/analysis")
    guest = await play(site, clock, "Ana")
    code, ben = await site.race("Ben")
    await ben.stroke(SMALL.changes)
    await site.store.backups.write(tmp_path / "backup")
    await site.post("/api/me/delete", guest["token"])
    await site.post("/api/me/delete", ben.token)
    await site.store.backups.restore(tmp_path / "backup", replace=True)
    assert (await site.get("/api/daily/leaderboard"))["top"][0]["name"] == "Ana"
    assert await site.get(f"/api/rooms/{code}")

    assert {refusal["object"] for refusal in await node.ask("ACL LOG")} <= OPTIONAL
