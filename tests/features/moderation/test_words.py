"""Reserved names and listed words, as they look."""

import pytest
from pydantic import ValidationError

from stonefall.features.moderation.words import RESERVED, ReservedNames, WordList, entries_in
from stonefall.settings import Settings, word_list_text
from tests.support.charts import SMALL
from tests.support.tournament import Event

WORDS = WordList(
    ["ass", "idiot", "hell", "fail", "penis", "buy gold", "*casino*", "scam*", "バカ", "дурак", "1488"]
)


def test_reserved_names_are_matched_as_they_look():
    reserved = ReservedNames([*RESERVED, "Puzzle Club"])
    taken = [
        "ADMIN", "Ädmín", "Ａｄｍｉｎ", "a d m i n", "4dm1n", "Admln", "Adrnin", "[Mod]",
        "Ad\u200bmin", "ᴀᴅᴍɪɴ", "𝐀𝐝𝐦𝐢𝐧", "Admin 2", "Admin (2)", "Admin!", "🛡 Admin",
        "\u0410dmin", "\u0405t\u0430ff", "\u039cod", "\u041c\u041eD", "Adm\u0456n", "ADM\u0406N",
        "The Stonefall Team", "puzzleclub", "Computer 3",
    ]  # fmt: skip
    free = [
        "Badminton",
        "Computer Kid",
        "Modest",
        "Stafford",
        "The Team",
        "Bot",
        "Anonymous",
        "42",
        "🙂",
        "モデル",
    ]
    assert [name for name in taken + free if reserved.has(name)] == taken


def test_a_listed_word_is_found_in_disguise_and_not_inside_another():
    found = [
        "you IDIOT!", "ídíöt", "ｉｄｉｏｔ", "1d10t", "i d i o t", "so i.d.i.o.t", "id-iot", "idiot99",
        "xX_idiot_Xx", "BigIdiot", "a$$", "Buy  Gold now", "buygold", "bestcasinos.com",
        "scammer", "お前はバカだ", "ДУРАК", "1488",
    ]  # fmt: skip
    clean = [
        "Cassandra", "a classic pass", "idiotic", "he'll win", "hello", "the stones fall", "my pen is here",
        "455", "as soon", "Cl4ss", "buy golden", "Pascam", "ハカ", "14880 points", "HEIL", "",
    ]  # fmt: skip
    assert [text for text in found + clean if WORDS.is_in(text)] == found
    assert (WORDS.is_in("idi ot", is_name=True), WORDS.is_in("idi ot")) == (True, False)


def test_an_entrys_own_accents_count_and_a_plain_entry_sees_through_any():
    words = WordList(["cặc", "địt", "coño", "idiot", "болван"])
    found = [
        "cặc",
        "CẶC!",
        "ca\u0323\u0306c",
        "c.ặ.c",
        "ĐỊT",
        "c0ño",
        "ídíøt",
        "\u0456di\u043et",
        "БОЛВАН",
        "бoлвaн",
    ]
    clean = ["chào các bạn", "cac", "il a dit", "cono de helado", "болванка"]
    assert [text for text in found + clean if words.is_in(text)] == found


@pytest.mark.parametrize(
    ("name", "twin"),
    [("Sam", "S\u0430m"), ("Nick", "\u039dick"), ("Ivan", "\u0406van"), ("Таня", "таня"), ("Νίκος", "νίκος")],
)
async def test_a_name_in_lookalike_letters_is_numbered_in_a_room_and_a_tournament(site, name, twin):
    _, first, _ = await site.race(name, twin)
    event = await Event.create(site, {"chart": SMALL.link})
    await event.enter(name, twin)
    for people in (first.room["people"], (await event.page())["entrants"]):
        assert [person["name"] for person in people] == [name, f"{twin} (2)"]


@pytest.mark.parametrize(
    "saved",
    [
        "# Ours\r\n\r\n idiot \r\ncrétin\r\nbuy\xa0gold # spam".encode("utf-16"),
        "\ufeffidiot\rcre\u0301tin\rbuy gold\ridiot".encode(),
        'sep=;\n"idiot";crétin;\n;;\nbuy gold'.encode("cp1252"),
        '["idiot", "crétin", "buy gold"]'.encode(),
        "- idiot\n* crétin\n3. buy gold\n".encode(),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "words").write_bytes(saved)
    assert entries_in(word_list_text(path)) == ["idiot", "crétin", "buy gold"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("болван", "cp1251"),
        ("idiot болван", "cp1251"),
        ("głupek dureń", "cp1250"),
        ("バカ あほ", "cp932"),
        ("傻瓜 笨蛋", "gbk"),
    ],
)
def test_a_list_in_a_languages_own_windows_encoding_is_read_rightly(tmp_path, words, encoding):
    (path := tmp_path / "words").write_bytes("\r\n".join(words.split()).encode(encoding))
    assert entries_in(word_list_text(path)) == words.split()


def test_a_list_that_cannot_be_read_stops_the_start(tmp_path):
    (tmp_path / "large").write_bytes(b"word\n" * 60_000)
    (tmp_path / "sheet").write_bytes(b"PK\3\4\0\0\0\0\x08\0\1")
    for name, cause in {"missing": "No such file", "large": "256 KiB", "sheet": "not a text file"}.items():
        with pytest.raises(ValidationError, match=cause):
            Settings(word_list=tmp_path / name)


async def test_they_hold_wherever_a_name_or_a_title_is_taken(serve, tmp_path):
    (path := tmp_path / "words").write_text("idiot\n")
    site = await serve(word_list=path, reserved_names="Maria, Puzzle Club", site_name="Pebbles")
    guest, event = await site.post("/api/guests"), await Event.create(site, {"chart": SMALL.link})
    group = await site.post("/api/groups", event.host["token"], title="Ours", name="Host")

    async def refused(path, who=guest, **body):
        status, answer = await site.call("POST", path, who["token"], json=body)
        return status == 400 and ("reserved" in answer["message"] or "not allow" in answer["message"])

    bot = await site.visit(await site.new_room(), like=guest)
    for name in ("Adm1n", "maría", "Pebbles", "Big Idiot"):
        for path in ("/api/me", "/api/daily/start", f"/api/groups/{group['id']}/join", f"{event.path}/enter"):
            assert await refused(path, name=name), (path, name)
        assert (await bot.refusal("join", name=name))["code"] == "bad-text"
    await bot.join("Mariana")
    assert (await bot.refusal("chat", text="you 1diot"))["code"] == "bad-text"
    assert await refused("/api/groups", title="Idiot club")
    assert await refused("/api/links", chart={"source": "text", "text": SMALL.link, "author": "An idiot"})
    assert await refused(f"{event.path}/announce", event.host, text="idiot")
    for words in ({"title": "idiot"}, {"about": "idiot"}, {"teams": ["Red", "idiot"]}):
        assert await refused(f"{event.path}/programme", event.host, **words), words
    assert await refused("/api/tournaments", title="Fine", rounds=[{"chart": SMALL.link, "title": "idiot"}])
