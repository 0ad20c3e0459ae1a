"""The built client is served as the bundler wrote it."""

import re

import pytest

from stonefall.web.assets import ASSETS


@pytest.mark.parametrize("coding", ["br", "gzip", None])
async def test_a_script_arrives_byte_for_byte_and_is_cached_for_good(site, coding):
    address = re.search(r'type="module" src="(.+?)"', await site.get("/league"))[1]
    async with site.http.get(site.url + address, headers={"Accept-Encoding": coding or "identity"}) as answer:
        assert await answer.read() == site.app[ASSETS].files[address]
    assert answer.headers.get("Content-Encoding") == coding
    assert "immutable" in answer.headers["Cache-Control"]


async def test_a_page_names_all_that_its_scripts_import_and_leaves_the_rules_for_later(site):
    named = re.findall(r'rel="modulepreload" href="/static/(.+?)"', await site.get("/league"))
    scripts = "".join([await site.get(f"/static/{name}") for name in named])
    assert set(re.findall(r'(?:from|import)"\./(.+?)"', scripts)) == set(named[:-1])
    lazy = set(re.findall(r"import\(`\./(.+?)`", scripts))
    later = "".join([await site.get(f"/static/{name}") for name in lazy - set(named)])
    assert ("RulesDialog:" in scripts, "RulesDialog:" in later) == (False, True)


async def test_shared_styles_come_before_a_pages_own(site):
    sheets = re.findall(r'rel="stylesheet" href="/static/(\w+)', await site.get("/me"))
    assert (sheets[0], sheets[-1]) == ("shell", "me")


@pytest.mark.parametrize("name", ["shell-00000000.js", "manifest.json", "..%2Fmanifest.json"])
async def test_no_other_file_is_served(site, name):
    assert (await site.call("GET", f"/static/{name}"))[0] == 404
