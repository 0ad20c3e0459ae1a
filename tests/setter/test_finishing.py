from dataclasses import replace
from itertools import islice

import pytest

from stonefall.genres import GENRES
from stonefall.genres.kit.regions import loose_walls
from stonefall.jobs.finishing import Outcome, finish
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.finishing import best_so_far
from stonefall.setter.generating import generate
from stonefall.setter.reading import read_chart
from tests.support.charts import PUBLIC, needs_public_charts
from tests.support.unfinished import begun, faults_of


def first_of_grade(drawn, grade, seed=0):
    found = filter(None, best_so_far(drawn, grade, seed))
    return next(each for each in found if each.is_pruned and each.chart.difficulty == grade)


def at_last(drawn, grade):
    return list(best_so_far(drawn, grade, 0))[-1]


@pytest.mark.parametrize("genre_id", GENRES)
@pytest.mark.parametrize(
    ("start", "grade"),
    [
        ("nearly", "easy"),
        pytest.param("empty", "medium", marks=pytest.mark.slow),
        pytest.param("outline", "easy", marks=pytest.mark.slow),
        pytest.param("half", "medium", marks=pytest.mark.slow),
    ],
)
def test_all_that_was_drawn_stays_and_all_that_is_added_is_needed(genre_id, start, grade):
    drawn = begun(genre_id, GENRES[genre_id].default_size, grade, start, 1)
    finished = first_of_grade(drawn, grade)
    assert faults_of(finished, drawn, grade) == []


@pytest.mark.slow
@pytest.mark.parametrize("genre_id", ["stostone", "tapa-loop", "omni-yajilin", "kropki-switch"])
def test_what_ifs_make_a_hard_chart(genre_id):
    drawn = Chart(genre_id, GENRES[genre_id].default_size)
    assert faults_of(first_of_grade(drawn, "hard"), drawn, "hard") == []


@pytest.mark.slow
@needs_public_charts
def test_a_published_chart_that_lacks_a_number_gets_one_and_no_walls():
    charts = map(read_chart, (PUBLIC / "links.txt").read_text().split())
    whole = max((chart for chart in charts if chart.size == "9x10"), key=lambda chart: len(chart.walls))
    drawn = replace(whole, clues=whole.clues[1:])
    finished = at_last(drawn, "hard")
    assert (finished.additions, faults_of(finished, drawn, "hard")) == (1, [])


def test_the_judge_of_these_tests_sees_a_needless_clue_and_a_false_grade():
    drawn = Chart("kurotto", "small")
    finished = first_of_grade(drawn, "easy")
    free = (Clue("circle", cell) for cell in range(40) if all(c.at != cell for c in finished.clues))
    padded = (
        replace(
            finished, chart=replace(finished.chart, clues=(*finished.clues, c)), clues=(*finished.clues, c)
        )
        for c in free
    )
    assert ["needs each clue"] in (faults_of(each, drawn, "easy") for each in padded)
    boastful = replace(finished, chart=replace(finished.chart, difficulty="hard"))
    assert "has its grade" in faults_of(boastful, drawn, "easy")


def test_a_seed_gives_the_same_suggestions():
    def some(seed):
        return list(islice(best_so_far(Chart("stostone", "4x4"), "easy", seed), 6))

    assert some(1) == some(1) != some(2)


def test_one_missing_clue_is_made_up_with_one():
    whole = first_of_grade(Chart("kurotto", "small"), "easy").chart
    assert at_last(replace(whole, clues=whole.clues[1:]), "easy").additions == 1


@pytest.mark.parametrize("genre_id", ["stostone", "kurokuron"])
def test_a_gap_in_a_wall_is_closed(genre_id):
    whole = generate(genre_id, GENRES[genre_id].default_size, "easy", 1)
    tiling = GENRES[genre_id].tiling(whole.size)
    gapped = (replace(whole, walls=tuple(set(whole.walls) - {wall})) for wall in whole.walls)
    drawn = next(chart for chart in gapped if len(loose_walls(tiling, chart.walls)) > 1)
    finished = at_last(drawn, "easy")
    assert (finished.additions, faults_of(finished, drawn, "easy")) == (1, [])


def test_sto_stone_numbers_get_rooms_and_a_question_mark_stays_one():
    clues = Clue("number", 0, (3,)), Clue("number", 15, (4,)), Clue("number", 16, (1,)), Clue("number", 32)
    drawn = Chart("stostone", "6x6", ((20, 21), (26, 27)), clues)
    assert faults_of(first_of_grade(drawn, "easy"), drawn, "easy") == []


def test_kropki_dots_that_have_no_answer_yet_get_the_dot_that_is_missing():
    whole = generate("kropki-switch", "small", "easy", 1)
    drawn = replace(whole, clues=whole.clues[1:])
    assert whole.clues[0].kind == "black"
    assert at_last(drawn, "easy").additions == 1


def test_a_chart_that_is_easier_than_asked_is_said_to_be_so():
    whole = generate("kurotto", "small", "easy", 1)
    for grade in ("easy", "hard"):
        finished = at_last(whole, grade)
        assert (finished.additions, finished.chart.difficulty) == (0, "easy")


def test_a_chart_that_is_harder_than_asked_gets_clues():
    whole = generate("karst", "small", "medium", 1)
    finished = first_of_grade(whole, "easy")
    assert finished.clues
    assert faults_of(finished, whole, "easy") == []


def test_clues_that_conflict_get_nothing_and_the_time_is_not_blamed():
    drawn = Chart("kurotto", "tiny", (), (Clue("number", 5, (12,)),))
    assert finish(drawn, "easy", 0) == Outcome(None, is_cut_short=False)


def test_a_search_that_runs_out_of_time_says_so():
    assert finish(Chart("karst", "large"), "hard", 0, searching_s=0.02) == Outcome(None, is_cut_short=True)
