import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from stonefall.cli.main import app
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, chart_of, saved_file


def solutions(stonefall, text):
    return json.loads(stonefall("solve", "-", "--json", stdin=text).stdout)["solutions"]


def test_solve_gives_none_one_or_two(stonefall):
    assert solutions(stonefall, saved_file(SMALL.chart)) == [SMALL.rows.split()]
    assert solutions(stonefall, write_link(chart_of("aa aa", {"a": 1}))) == []
    assert len(solutions(stonefall, write_link(chart_of("aa aa aa aa")))) == 2
    assert "Exactly one solution" in stonefall("solve", SMALL.link).stdout


def test_generate_prints_a_different_chart_file_on_each_line(stonefall):
    flags = ("generate", "--genre", "stostone", "--size", "5x4", "--difficulty", "medium", "--seed", 3)
    lines = stonefall(*flags, "--count", 3, "--json").stdout.splitlines()
    assert len(set(lines)) == 3
    for line in lines:
        (answer,) = solutions(stonefall, line)
        assert solutions(stonefall, json.loads(line)["link"]) == [answer]
    assert stonefall(*flags).stdout.strip() == json.loads(lines[0])["link"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--genre", "go"), "no genre 'go'"),
        (("--size", "12x12"), "4x4 to 10x10"),
        (("--count", 0), "1 or more"),
        (("--author", "a" * 81), "at most 80 characters"),
    ],
)
def test_generate_refuses_in_one_line(stonefall, flags, cause):
    result = stonefall("generate", *flags)
    assert (result.exit_code, result.stderr.count("\n"), cause in result.stderr) == (2, 1, True)


def test_a_generated_chart_keeps_the_title_and_author_that_it_was_given(stonefall):
    file = stonefall("generate", "--size", "4x4", "--seed", 1, "--title", "Scree", "--author", "Zoë").stdout
    assert stonefall("solve", "-", stdin=file).stdout.startswith("Scree by Zoë: Exactly one")


def test_an_author_is_printed_whatever_the_locales_encoding():
    file = write_chart_line(SMALL.chart.credited(None, "石"))
    result = CliRunner(charset="ascii").invoke(app, ["solve", file])
    assert result.stdout_bytes.decode().startswith("by 石: ")


def test_genres_lists_sizes(stonefall):
    first = json.loads(stonefall("genres", "--json").stdout)[0]
    assert (first["id"], first["name"], "6x6" in first["sizes"]) == ("stostone", "Sto-stone", True)


def test_draw_writes_svg_in_which_a_title_stays_text(stonefall, tmp_path):
    file = json.dumps(json.loads(write_chart_line(SMALL.chart)) | {"title": "<script>&\x01石"})
    assert stonefall("draw", "-", "--solved", "-o", "out.svg", "--author", "<Zoë>", stdin=file).exit_code == 0
    picture = ElementTree.parse(tmp_path / "out.svg")
    assert picture.find("{*}title").text == "<script>& 石 by <Zoë>"
    texts = [text.text for text in picture.iterfind(".//{*}text")]
    assert texts == ["2", "1", "<script>& 石", "by <Zoë>"]
    assert picture.findall("{*}path")[1].get("d").count("Z") == 8


def test_draw_shades_given_cells(stonefall):
    file = write_chart_line(Chart("trapezoids", "small", clues=(Clue("given", 7),)))
    picture = ElementTree.fromstring(stonefall("draw", "-", stdin=file).stdout)
    assert picture.findall("{*}path")[1].get("d").count("Z") == 1
