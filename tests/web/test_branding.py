"""A site under its operator's name, logo, colour and house rules."""

import codecs
import html
import io
import itertools
import re

import markupsafe
import pytest
from PIL import Image

from stonefall.app import make_app
from stonefall.bundled import bundled_folder
from stonefall.settings import BadSetting, Settings
from stonefall.web.accent import accent_sheet
from stonefall.web.branding import read_branding
from tests.support.tournament import OWN, Event

CLIENT = bundled_folder("web_client")
NAME = '<b>"Kôan" & {{ title }}'
RULES = "Be kind – it’s a café.\nNo spoilers.\n\nAsk <Zoë> for help.\n"
SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path style="fill:red" d="M0 0h1v1z"/></svg>'
)


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, kind)
    return file.getvalue()


@pytest.fixture
def saved(tmp_path):
    def save(body):
        (tmp_path / "file").write_bytes(body)
        return tmp_path / "file"

    return save


async def test_no_page_of_a_renamed_site_says_stonefall_and_the_name_stays_text(serve):
    site = await serve(site_name=NAME)
    room, event = await site.post("/api/rooms"), await Event.create(site, OWN)
    paths = {route.resource.canonical for route in make_app(Settings()).router.routes()}
    pages = 0
    for path in sorted(paths - {"/metrics"}):
        if not path.startswith(("/api/", "/static/")):
            code = event.code if path.startswith("/t/") else room["code"]
            async with site.http.get(site.url + re.sub(r"{\w+}", "1", path.replace("{code}", code))) as page:
                if page.content_type == "text/html":
                    text, pages = await page.text(), pages + 1
                    assert "Stonefall" not in text, path
                    assert NAME not in text, path
                    assert html.unescape(re.search("<title>(.*)</title>", text)[1]).count(NAME) == 1, path
                    assert f'og:site_name" content="{markupsafe.escape(NAME)}"' in text
    assert pages > 15


def test_no_script_names_the_site_itself():
    files = [*CLIENT.glob("dist/static/*.js")]
    assert files
    assert [str(file) for file in files if "Stonefall" in file.read_text()] == []


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    linear = [((v / 255 + 0.055) / 1.055) ** 2.4 if v > 10 else v / 3294.6 for v in bytes.fromhex(digits)]
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def colours(accent):
    palette = (CLIENT / "src/styles/palette.css").read_text()
    sheet = re.sub("--ember: .*", "", palette) + accent_sheet(accent).decode().replace(":#", ": #")
    return {name: re.findall(rf"--{name}: (#\w+)", sheet) for name in re.findall(r"--([\w-]+):", sheet)}


def test_any_accent_can_be_read_on_every_surface_and_under_a_buttons_words_in_both_themes():
    for digits in itertools.product("0369cf", repeat=3):
        made = colours("#" + "".join(digits))
        for other, theme in itertools.product(("paper", "card", "well", "on-ember"), (0, 1)):
            low, high = sorted((luminance(made["ember"][theme]), luminance(made[other][theme])))
            assert (high + 0.05) / (low + 0.05) >= 4.5, (digits, other, theme)


def test_an_accent_is_kept_in_the_theme_in_which_it_can_be_read():
    assert colours("#123a8c")["ember"][0] == "#123a8c"
    assert colours("#ffee00")["ember"][1] == "#ffee00"


async def test_a_new_accent_or_logo_has_a_new_address(serve, saved):
    changes = [{}, {"accent": "06c"}, {"accent": "#0055CD"}]
    homes = [await (await serve(**each)).get("/") for each in changes]
    homes += [await (await serve(logo=saved(body))).get("/") for body in (SVG, SVG.replace(b"red", b"tan"))]
    assert len({tuple(re.findall(r'/static/[^"]+', home)) for home in homes}) == 5


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp", "svg+xml"])
async def test_the_logo_is_served_as_what_it_is_and_is_also_the_icon(serve, saved, kind):
    body = SVG if kind == "svg+xml" else picture(kind)
    site = await serve(logo=saved(body))
    home = await site.get("/")
    address = re.search(r'rel="icon" href="(.+?)"', home)[1]
    assert f'"logo": "{address}"' in home
    async with site.http.get(site.url + address) as logo:
        assert (logo.content_type, await logo.read()) == (f"image/{kind}", body)
        assert kind != "svg+xml" or "sandbox" in logo.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "body",
    [
        RULES.encode(),
        RULES.replace("\n", "\r\n").encode("utf-8-sig"),
        RULES.replace("\n", "\r").encode("cp1252"),
        RULES.replace("\n", "\r\r\n").encode() + b"\x1a",
        RULES.encode("utf-16"),
        codecs.BOM_UTF16_BE + RULES.encode("utf-16-be"),
        ("\n \n" + RULES.replace("\n\n", " \n\xa0\n\n\t") + "\n\n").encode(),
    ],
)
def test_house_rules_read_the_same_however_they_were_saved(saved, body):
    assert read_branding(Settings(house_rules=saved(body))).house_rules == (
        "Be kind – it’s a café.\nNo spoilers.",
        "Ask <Zoë> for help.",
    )


@pytest.mark.parametrize("body", [None, b"", codecs.BOM_UTF8, b" \r\n"])
async def test_a_missing_or_empty_file_gives_no_house_rules(serve, saved, body):
    site = await serve(house_rules=None if body is None else saved(body))
    page = await site.get(f"/r/{(await site.post('/api/rooms'))['code']}")
    assert '"house_rules": []' in page


@pytest.mark.parametrize(
    ("setting", "body", "cause"),
    [
        ("logo", b"", "is not a PNG"),
        ("logo", b"<html><script>1</script></html>", "is not a PNG"),
        ("logo", b"<svg/>", "browsers need xmlns"),
        ("logo", picture("bmp"), "is not a PNG"),
        ("logo", picture("png") + bytes(256 * 1024), "larger than 256 KiB"),
        ("house_rules", rb"{\rtf1\ansi Be kind.}", "not plain text"),
        ("house_rules", picture("png"), "not plain text"),
        ("house_rules", b"Be kind. " * 4000, "larger than 32 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_the_wrong_kind_or_size_is_refused_by_its_settings_name(saved, setting, body, cause):
    with pytest.raises(BadSetting, match=f"The setting {setting} is not valid: .*{cause}"):
        read_branding(Settings(**{setting: saved(body)}))
