"""A booklet, read back from its PDF."""

from dataclasses import replace

import pytest

from stonefall import conda_forge
from stonefall.genres import GENRES
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.primer import primer_of
from stonefall.setter.booklet import fonts
from stonefall.setter.booklet.contents import Booklet, Entry
from stonefall.setter.booklet.pdf import write_pdf
from stonefall.setter.formats.play_link import write_play_link
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import verify
from tests.support.charts import SMALL, built_in
from tests.support.pdf import Pdf

SITE = "https://race.example"


def booklet_of(*charts, paper="a4", **cover):
    return Booklet(tuple(Entry(chart, write_play_link(SITE, chart)) for chart in charts), paper, **cover)


def titled(title, author=None):
    return verify(SMALL.chart).credited(title, author)


def with_any_font(booklet):
    while True:
        try:
            return Pdf(write_pdf(booklet))
        except fonts.MissingFont as missing:
            fonts.install_for(missing)


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (210, 297)), pytest.param("letter", (216, 279), marks=pytest.mark.slow)]
)
def test_a_booklet_of_every_genre(paper, size):
    charts = [verify(built_in(genre)[1]).credited(f"Chart {n}A", "Zoë") for n, genre in enumerate(GENRES)]
    booklet = booklet_of(*charts, paper=paper, title="Nine of a kind")
    pdf = Pdf(write_pdf(booklet))
    assert (pdf.title, pdf.sizes_mm(), pdf.count_rasters()) == ("Nine of a kind", {size}, 0)
    assert "Nine of a kind by Zoë" in pdf.texts[0]
    pages = dict(pdf.bookmarks)
    for number, (genre, chart) in enumerate(zip(GENRES.values(), charts, strict=True), 1):
        rules, own = pdf.texts[pages[genre.name]], pdf.texts[pages[f"{number}. {chart.title}"]]
        assert all(words in rules for words in (*genre.rules, genre.credit, "An example"))
        assert f"{genre.name} 1 chart {pages[genre.name] + 1}" in pdf.texts[0]
        assert all(figure.caption in rules for figure in primer_of(genre).figures)
        assert all(words in own for words in (chart.title, "by Zoë", chart.difficulty.title()))
        assert chart.title in " ".join(pdf.texts[pages["Solutions"] :])
    assert "only notes" not in pdf.text
    assert max(pages.values()) == pages["Solutions"]
    codes = pdf.qr_codes()
    assert [read_chart(code).fingerprint() for code in codes] == [chart.fingerprint() for chart in charts]
    assert pdf.links() == set(codes)
    assert pdf.least_margin_mm() > 8


def test_small_charts_share_a_page():
    pdf = Pdf(write_pdf(booklet_of(*(titled(f"No. {number}") for number in range(12)))))
    assert len({page for title, page in pdf.bookmarks if "No." in title}) <= 4


def test_titles_stay_text_and_on_the_page():
    titles = ['#read("booklet.typ")', "*a* _b_ $x^2$ <c> @d `e` \\ ]", "= A -- 'b' // c", "Камнепад, Λίθος"]
    charts = [*(titled(title, title) for title in titles), titled("W" * 80, "Ш" * 80)]
    pdf = Pdf(write_pdf(booklet_of(*charts, title="W" * 80, author='#import "@preview/a:1.0.0"')))
    assert all(f"{title} by {title}" in pdf.text for title in titles)
    assert '#import "@preview/a:1.0.0"' in pdf.texts[0]
    assert pdf.texts[0].count("W") == 80
    assert pdf.least_margin_mm() > 8


@pytest.mark.slow
@pytest.mark.parametrize("title", ["石落とし", "낙석", "落石谜题", "سقوط", "पत्थर", "หิน", "חידה", "ქვა", "🎲"])
def test_a_title_in_any_script_is_text(title):
    pdf = with_any_font(booklet_of(titled(title, title), titled("Second"), title=title))
    assert (pdf.title, pdf.count_rasters()) == (title, 0)
    assert title in pdf.texts[0]
    assert pdf.texts[1].count(title) == 3, "its title, its author and the foot of the page"


def test_a_font_that_cannot_join_letters_is_never_used():
    families = ["DejaVu Sans Mono", "New Computer Modern Math", "Arial", "Noto Serif Devanagari"]
    assert fonts.in_order(families)[1:] == ["Noto Serif Devanagari", "Arial"]


def test_a_character_that_no_font_has_is_named_and_fetches_nothing():
    with pytest.raises(fonts.MissingFont, match=r"U\+10FFFD") as refused:
        write_pdf(booklet_of(titled("Zoë's \U0010fffd stones")))
    assert refused.value.package is None


def test_only_the_font_that_is_needed_is_fetched_and_a_failure_is_explained(monkeypatch, tmp_path):
    asked = []

    async def offline(packages, *_):
        asked.extend(packages)
        raise conda_forge.NotInstalled("no network")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(conda_forge, "install", offline)
    for sign in "石प🎲":
        with pytest.raises(ChartError, match=f"'{sign}'.*could not be fetched.*install the Noto fonts"):
            fonts.install_for(fonts.MissingFont(sign, fonts.package_to_try(sign)))
    assert asked == ["font-ttf-noto-cjk", "font-ttf-noto", "font-ttf-noto-emoji"]


def test_a_link_too_long_for_a_qr_code_can_still_be_clicked():
    link = f"{SITE}/play#{'a' * 2000}"
    pdf = Pdf(write_pdf(Booklet((Entry(replace(titled("Long"), answer=None), link),), "a4")))
    assert (pdf.qr_codes(), pdf.links()) == ([], {link})
    assert "more than one solution" in pdf.text
