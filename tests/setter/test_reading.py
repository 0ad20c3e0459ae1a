import json
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from stonefall.puzzle.chart import ChartError, Clue
from stonefall.setter.formats.chart_file import write_chart_file, write_chart_line
from stonefall.setter.formats.puzzlink import VariantRules, write_link
from stonefall.setter.reading import decode_text, read_chart
from tests.support.charts import PUBLIC, SMALL, chart_of, charts, needs_public_charts, saved_file

LINK = "https://puzz.link/p?stostone/4/4/ig0ds02g1g"
SAVED = saved_file(SMALL.chart)
QUERY = LINK.partition("?")[2]
SAVED_QUERY = quote(SAVED.replace("\n", "/"))
OTHERS = [chart_of("aa bb", {"a": 1}), chart_of("ab ab")]


def test_a_link_is_written_as_puzz_link_does():
    assert write_link(SMALL.chart) == LINK


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        f"http://pzv.jp/p.html?{QUERY}/",
        LINK.replace("stostone", "stostone_edit"),
        LINK.replace("stostone", "stostone_play"),
        LINK.replace("?", "?type=player&"),
        LINK.replace("?", "?type=player&amp;"),
        LINK.upper(),
        LINK[:-1],
        f"\ufeff  <{LINK}>\r\n",
        f"Try this one ({LINK}), it is easy",
        f"Have a go at {LINK}.",
        f"[a chart]({LINK})",
        f"[{LINK}]({LINK})",
        f"[{LINK[8:-5]}…]({LINK})",
        f"{LINK} <{LINK.replace('stostone', 'stostone_edit')}>\n> Try {LINK}.",
        f"[https://puzz.link/p?{SAVED_QUERY}](https://puzz.link/p?{SAVED_QUERY}) or {LINK}",
        f"Made in https://swaroopg92.github.io/penpa-edit/ and now at {LINK}",
        f"{LINK}\nbad luck",
        f"{LINK}&utm_source=chat#top",
        f"https://puzz.link/p?{quote(QUERY, safe='')}=&fbclid=abc",
        f"https://mail.example/out?url={quote(quote(LINK, safe=''), safe='')}&data=05",
        f"> {LINK[:-7]}\n> {LINK[-7:]}\n> thanks",
        f"{LINK[:-3]}\r\n{LINK[-3:]}.",
        f"{LINK[:-6]}=\r\n{LINK[-6:]}",
        f"{LINK[:-6]}\u200b{LINK[-6:]}",
        json.dumps(LINK).replace("/", "\\/"),
    ],
)
def test_a_link_is_read_whatever_happened_on_its_way(text):
    assert read_chart(text) == SMALL.chart


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("hello", "neither a chart file nor a link"),
        ("https://puzz.link/p?nurikabe/4/4/g2k", "another genre, nurikabe"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRdb/12/5/9owFH3Pr", "Penpa\\+ link"),
        ("https://puzzles.example/?m=edit&p=tVRdb9owFH3Pr", "Penpa\\+ link"),
        ("\n".join([LINK, *map(write_link, OTHERS), LINK]), "3 different charts"),
        (",".join([f"https://puzz.link/p?{SAVED_QUERY}", *map(write_link, OTHERS)]), "3 different charts"),
        (f"{SAVED}\n{saved_file(OTHERS[0])}", "2 different charts"),
        ("stostone/4/5/00000000", "even height"),
        ("stostone/0/4/", "WIDTHxHEIGHT"),
        ("https://puzz.link/p?stostone/4", "cut off before its width"),
        (LINK[:-6], "cut off: a 4x4 chart needs 6 characters"),
        ("stostone/4/4/ig0ds0-1", "middle of a number"),
        ("stostone/4/4/ig0dsz", "'z' cannot stand among its walls"),
        (LINK + "5", "more numbers than its 4 rooms"),
        ("stostone/4/4/ig0ds03", "3 at row 1, column 1 is larger than its room of 2"),
        ("stostone/4/4/ig0ds00", "every room needs a stone"),
        ("stostone/999998/999998/", "limit is 2,500 cells"),
        (SAVED.replace("stostone", "heyawake"), "another genre, heyawake"),
        (SAVED.replace("3.1", "3.2"), "reads pzprv3 and pzprv3.1"),
        (SAVED[:60], "Line 10 should hold a row of walls, with 4 entries, and has 1"),
        (SAVED[:58], "cut off"),
        (SAVED.replace("2 . . .", "2 x . ."), "Line 12 should hold a row of numbers, and 'x'"),
        (SAVED.replace("2 . . .", "2 1 1 ."), "two numbers"),
        ('{"format": 3, "anything": 1}', "newer Stonefall"),
        ('{"format": 1, "genre": "stostone"', "damaged"),
        ('{"format": 1, "genre": "chess", "size": "8x8"}', "no genre 'chess'"),
        ('{"format": 1, "genre": "stostone", "size": "2x2", "clue": []}', "at 'clue'"),
        ('{"format": 1, "genre": "stostone", "size": "2x2", "regions": ["a b"]}', "2 labels"),
        ('{"format": 1, "genre": "stostone", "size": "2x2", "walls": [[0, 3]]}', "not neighbours"),
        (
            write_chart_line(replace(SMALL.chart, clues=(Clue("number", 0, (1,)), Clue("number", 4, (1,))))),
            "two numbers, at row 1, column 1 and at row 2, column 1",
        ),
    ],
)
def test_a_bad_chart_is_refused_with_its_cause(text, cause):
    with pytest.raises(ChartError, match=cause):
        read_chart(text)


@pytest.mark.parametrize(
    "text",
    [
        saved_file(SMALL.chart, "pzprv3"),
        SAVED + 'info:{\n "metadata": {"author": ""}\n}\nhistory:[]',
        f'{SAVED}\ninfo:{{\n "metadata": {{"comment": "pzprv3 file, after {write_link(OTHERS[0])}"}}\n}}',
        "My chart\r\n\r\n" + SAVED.replace(" \n", "\r\n\r\n").replace(" ", "\t"),
        SAVED[: SAVED.index("#")],
        "https://puzz.link/p?" + quote(SAVED.replace("\n", "/")),
        "https://puzz.link/p?" + quote(SAVED.replace("\n", "/"), safe="").replace("%20", "+"),
    ],
)
def test_a_saved_file_is_read_in_each_of_its_forms(text):
    assert read_chart(text) == SMALL.chart


@pytest.mark.parametrize(
    "text",
    [
        LINK.replace("stostone/", "stostone/v:/"),
        f"https://puzz.link/p?v:/{SAVED_QUERY}",
        f"https://puzz.link/p?type=editor&v%3Atall/{SAVED_QUERY}",
        f"https://puzz.link/p?stostone/v:/{SAVED_QUERY}",
    ],
)
def test_a_variant_is_read_but_not_silently(text):
    with pytest.raises(VariantRules) as raised:
        read_chart(text)
    assert raised.value.chart == SMALL.chart


def with_notes(author):
    notes = {"metadata": {"comment": 'not the "author": "X"', "author": author}, "history": []}
    return f"{SAVED}info:{json.dumps(notes, indent=1, ensure_ascii=False)}"


@pytest.mark.parametrize(
    "wrap",
    [
        str,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text[: text.index('"history"')],
        lambda text: "https://puzz.link/p?" + quote(text.replace("\n", "/")),
        lambda text: "https://puzz.link/p?" + quote(text.replace("\n", "/"), safe="").replace("%20", "+"),
    ],
)
def test_a_saved_file_names_its_author(wrap):
    author = 'Zoë "Z" 石_100%25'
    assert read_chart(wrap(with_notes(author))) == replace(SMALL.chart, author=author)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308\t\n<b>Lee</b> ", "Zoë <b>Lee</b>"),
        ("\u202eAna\x1b", "Ana"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("\ufe0f \u3164", None),
        ("", None),
    ],
)
def test_a_title_and_an_author_are_cleaned_like_names(typed, kept):
    chart = read_chart(write_chart_file(replace(SMALL.chart, title=typed, author=typed)))
    assert (chart.title, chart.author, read_chart(with_notes(typed)).author) == (kept, kept, kept)


def test_a_long_author_is_refused_in_our_own_file_and_shortened_in_anothers():
    with pytest.raises(ChartError, match=r"at 'author'.* at most 80"):
        read_chart(write_chart_file(replace(SMALL.chart, author="a" * 81)))
    assert read_chart(with_notes("a" * 81)).author == "a" * 79 + "…"


@pytest.mark.parametrize("message", ["```json\n{}\n```", "// Try this\n{}", LINK + " or {} - enjoy"])
def test_a_chart_file_within_a_message_keeps_its_credits(message):
    chart = SMALL.chart.credited("Scree", "Zoë")
    assert read_chart(message.format(write_chart_file(chart))) == chart
    with pytest.raises(ChartError, match="different charts"):
        read_chart(f"{message.format(write_chart_file(chart))} {write_link(OTHERS[0])}")


def test_an_author_changes_no_id_under_which_a_chart_is_already_stored():
    plain = replace(SMALL.chart, title="Small", answer=SMALL.answer)
    signed = replace(plain, author="Zoë")
    assert plain.content_id() == "789774930988db650e7f" != signed.content_id()
    assert plain.fingerprint() == signed.fingerprint()


@pytest.mark.parametrize(("number", "ending"), [(15, "f"), (16, "-10"), (255, "-ff"), (256, "+100")])
def test_large_numbers_take_a_prefix(number, ending):
    chart = chart_of(" ".join(["a" * 20] * 20), {"a": number})
    assert write_link(chart).endswith(f"0{ending}")
    assert read_chart(write_link(chart)) == chart


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_in_the_encodings_that_editors_save(encoding):
    chart = replace(SMALL.chart, title="Éboulis")
    assert read_chart(decode_text(write_chart_file(chart).encode(encoding))) == chart


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"])), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
@example("Señor – ½", "utf-8")
@example("Æ", "utf-8")
def test_no_unicode_text_is_taken_for_another_encoding(words, encoding):
    assert decode_text(f"{SMALL.link} {words}".encode(encoding)) == f"{SMALL.link} {words}"


@pytest.mark.parametrize(
    ("title", "encoding"), [("ÀÉÎÕÜ ¿¡ ±§¶", "cp1252"), ("石「落とし」", "cp932"), ("Камень", "cp1251")]
)
def test_a_title_in_an_old_encoding_does_not_stop_the_chart_from_opening(title, encoding):
    saved = write_chart_file(replace(SMALL.chart, title=title)).encode(encoding)
    assert read_chart(decode_text(saved)).walls == SMALL.chart.walls


@given(charts(max_side=8), st.sampled_from([write_link, write_chart_file, write_chart_line, saved_file]))
def test_write_then_read_is_the_identity(chart, write):
    assert read_chart(write(chart)) == chart


@st.composite
def damaged(draw):
    text = draw(st.sampled_from([write_link, write_chart_line, saved_file]))(draw(charts()))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        noise = draw(st.text('0123456789az-+./%&"[]{}, \n', max_size=4) | st.text(max_size=3))
        text = text[:start] + noise + text[start + draw(st.integers(0, 5)) :]
    return text


@settings(max_examples=600)
@given(st.text() | damaged())
def test_any_text_gives_a_sound_chart_or_our_own_error(text):
    chart = None
    with suppress(ChartError):
        chart = read_chart(text)
    assert chart is None or read_chart(write_chart_file(chart)) == chart


@needs_public_charts
def test_the_public_links_are_written_back_unchanged():
    links = (PUBLIC / "links.txt").read_text().split()
    assert len(links) == 7
    assert [write_link(read_chart(link)) for link in links] == links


@needs_public_charts
@pytest.mark.parametrize("name", ["sample-v3.txt", "sample-v3.1.txt"])
def test_the_public_samples_hold_the_first_link(name):
    assert (
        write_link(read_chart((PUBLIC / name).read_text())) == (PUBLIC / "links.txt").read_text().split()[0]
    )
