"""What holds for every registered genre."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.genres.trapezoids.setting import VARIANTS
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.puzzle.search import answers, random_answer
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_file, write_chart_line
from stonefall.setter.generating import generate
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from tests.support.charts import SMALL, solver_accepts

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=list(GENRES))
OTHERS = [chart for chart in collection().values() if chart.genre != MAIN_GENRE.id]


@cache
def generated(genre_id):
    return generate(genre_id, GENRES[genre_id].default_size, "medium", seed=0)


def test_boards_have_the_stated_counts_of_cells():
    counts = {key: [genre.count_cells(size) for size in genre.sizes[:2]] for key, genre in GENRES.items()}
    stated = {
        "kurotto": [40, 60],
        "kurokuron": [37, 61],
        "trapezoids": [54, 96],
        "tapa-loop": [57, 111],
        "karst": [61, 145],
    }
    assert counts == stated | {"stostone": [16, 24]}


@every_genre
def test_a_generated_chart_is_unique_graded_and_round_trips(genre):
    chart = generated(genre.id)
    assert solve(chart) == [chart.answer]
    assert (genre.check(chart, chart.answer), genre.grade(chart)) == ((), "medium")
    assert read_chart(write_chart_file(chart)) == chart


@every_genre
def test_checker_and_solver_agree_on_changed_answers(genre):
    chart, rng, verdicts = generated(genre.id), random.Random(0), set()
    cells = len(chart.answer)
    for trial in range(24):
        # With few clues many fillings are right, so both verdicts come up.
        loose = replace(chart, clues=tuple(rng.sample(chart.clues, rng.choice([0, 1, 2, len(chart.clues)]))))
        marks = random_answer(genre.program(loose), cells, trial) or chart.answer
        marks = with_changes(
            marks, [(c, DARK + WHITE - marks[c]) for c in rng.sample(range(cells), trial % 3)]
        )
        verdicts.add(solver_accepts(loose, marks))
        assert solver_accepts(loose, marks) == (not genre.check(loose, marks))
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    "chart",
    [
        replace(SMALL.chart, clues=()),
        Chart("kurotto", "tiny", (), (Clue("number", 5, (3,)), Clue("circle", 0), Clue("number", 11, (0,)))),
        Chart("kurokuron", "tiny"),
        Chart("kurokuron", "tiny", (), (Clue("arrow", 0, (2, 1)),)),
        Chart("trapezoids", "tiny"),
        Chart("trapezoids", "tiny", ((0, 1),), (Clue("letter", 4, (0,)), Clue("obstruction", 0))),
        Chart("tapa-loop", "tiny"),
        Chart("karst", "tiny"),
        Chart("karst", "tiny", (), (Clue("number", 6, (3,)), Clue("number", 0, (2,)))),
    ],
    ids=lambda chart: chart.genre,
)
def test_checker_and_solver_agree_on_every_marking_of_the_smallest_board(chart):
    genre = GENRES[chart.genre]
    cells = genre.count_cells(chart.size)
    right = [marks for marks in product((DARK, WHITE), repeat=cells) if not genre.check(chart, marks)]
    assert sorted(set(answers(genre.program(chart), cells, most=0))) == right != []
    assert len(answers(genre.program(chart), cells, most=0)) == len(right)


@every_genre
async def test_two_racers_finish_through_the_server(site, genre):
    chart = generated(genre.id)
    code, *racers = await site.race("Ana", "Ben", chart=write_chart_line(chart))
    if not genre.inspect:
        assert "no drop" in (await racers[0].refusal("drop", round=1))["message"]
    for slot, given in [(s, g) for s, g in enumerate(racers[0].drawing["given"]) if g][:1]:
        refusal = await racers[0].refusal(
            "stroke", round=1, pen="p", seq=1, changes=[[slot, DARK + WHITE - given]]
        )
        assert "is given" in refusal["message"]
    for racer in racers:
        await racer.stroke(list(enumerate(chart.answer)))
    replay = await site.get(f"/api/rooms/{code}/1/replay")
    assert [(result["name"], result["status"]) for result in replay["results"]] == [
        ("Ana", "solved"),
        ("Ben", "solved"),
    ]


@every_genre
def test_the_example_is_solved_and_three_charts_are_built_in(genre):
    example = genre.primer().example
    assert solve(example.chart) == [example.marks]
    assert sum(chart.genre == genre.id for chart in collection().values()) >= 3


@pytest.mark.parametrize("chart", OTHERS, ids=lambda chart: chart.title)
def test_a_built_in_chart_is_unique_and_of_its_grade(chart):
    assert (len(solve(chart)), GENRES[chart.genre].grade(chart)) == (1, chart.difficulty)


@pytest.mark.parametrize("variant", ["", *VARIANTS])
def test_trapezoids_has_each_kind_of_clue_alone_with_numbers_and_all_in_a_compound(variant):
    chart = generate("trapezoids", f"small-{variant}".rstrip("-"), "easy", seed=0)
    kinds = {clue.kind for clue in chart.clues} | ({"border"} if chart.walls else set())
    assert kinds == ({"number", VARIANTS[variant]} if variant else set(VARIANTS.values()))
    assert GENRES["trapezoids"].check(chart, chart.answer) == ()


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        (Chart("karst", "small", ((0, 1),)), "no walls"),
        (Chart("karst", "small", (), (Clue("arrow", 0),)), "no 'arrow'"),
        (Chart("karst", "small", (), (Clue("number", 61, (1,)),)), "does not have"),
        (Chart("kurokuron", "small", (), (Clue("arrow", 0, (1, 30)),)), r"values \[1, 30\]"),
        (Chart("kurotto", "small", (), (Clue("number", 0, (1,)), Clue("circle", 0))), "two clues"),
    ],
)
def test_clues_that_make_no_sense_are_refused(chart, cause):
    with pytest.raises(ChartError, match=cause):
        GENRES[chart.genre].validate(chart)
