"""`stonefall booklet`."""

import subprocess
import sys

import pytest

from stonefall.setter.formats.chart_file import write_chart_file, write_chart_line
from stonefall.setter.reading import read_chart
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.pdf import Pdf


def test_it_prints_what_generate_makes_from_the_same_seed(stonefall, tmp_path):
    wanted = ("--size", "4x4", "--count", 3, "--seed", 5)
    assert stonefall("booklet", *wanted, "--paper", "Letter", "--title", "Three").exit_code == 0
    pdf = Pdf(tmp_path / "booklet.pdf")
    assert (pdf.title, pdf.sizes_mm()) == ("Three", {(216, 279)})
    assert pdf.qr_codes() == stonefall("generate", *wanted).stdout.split()


def test_it_prints_files_and_links_in_order_and_says_which_have_no_code(stonefall, tmp_path):
    karst, kurotto = built_in("karst")[1], built_in("kurotto")[1]
    (tmp_path / "two.txt").write_text(write_chart_file(karst) + write_chart_line(kurotto), encoding="utf-16")
    done = stonefall("booklet", "two.txt", SMALL.link, "-o", "-")
    assert "give --site" in done.stderr
    assert Pdf(done.stdout_bytes).qr_codes() == [SMALL.link]
    done = stonefall("booklet", "two.txt", SMALL.link, "-o", "-", "--site", "https://race.example/")
    codes = Pdf(done.stdout_bytes).qr_codes()
    assert all(code.startswith("https://race.example/play#") for code in codes)
    assert [read_chart(c).fingerprint() for c in codes] == [
        c.fingerprint() for c in (karst, kurotto, SMALL.chart)
    ]
    assert not done.stderr


def test_it_warns_of_a_chart_with_several_solutions(stonefall, tmp_path):
    done = stonefall("booklet", "-", stdin=write_chart_line(chart_of("ab ab")))
    assert "Standard input: This chart has more than one solution" in done.stderr
    assert "One of several" in Pdf(tmp_path / "booklet.pdf").texts[-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.json"], "Cannot read 'missing.json'"),
        (["mixed.txt"], "'mixed.txt', chart 2: This chart has no solution."),
        (["mixed.txt", "-o", "mixed.txt"], "is one of the charts"),
        (["mixed.txt", "--count", 2], "Give those, or files"),
        (["--count", 0], "1 or more"),
        (["--genre", "all", "--count", 100], "500 charts, and not 900"),
        (["--genre", "sudoku"], "no genre 'sudoku'"),
        (["--site", "race.example"], "a scheme and a host"),
        (["-o", "nowhere/a.pdf"], "Cannot write"),
        ([SMALL.link, "--title", "\U0010fffd"], "U+10FFFD"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(stonefall, tmp_path, arguments, cause):
    impossible = chart_of("aa aa", {"a": 3})
    (tmp_path / "mixed.txt").write_text(f"{SMALL.link}\n{write_chart_line(impossible)}\n")
    done = stonefall("booklet", *arguments)
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mixed.txt"]


@pytest.mark.slow
def test_neither_another_command_nor_a_server_loads_typst():
    program = "import sys, stonefall.cli.main, stonefall.app; sys.exit('typst' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
