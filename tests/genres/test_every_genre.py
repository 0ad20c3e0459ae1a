"""What holds for every registered genre."""

import random
from dataclasses import replace
from itertools import product

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.around import windows
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.puzzle.progress import undecided_cells
from stonefall.puzzle.search import answers, random_answer
from stonefall.race.state.board import Board
from stonefall.setter.formats.chart_file import write_chart_file, write_chart_line
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from tests.support.charts import SMALL, generated, solver_accepts

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=list(GENRES))


def values_of(drawing, slot):
    return range(WHITE if slot in drawing.unshaded else DARK, drawing.slots[slot] + 1)


def test_boards_have_the_stated_counts_of_cells():
    counts = {key: [genre.count_cells(size) for size in genre.sizes[:2]] for key, genre in GENRES.items()}
    stated = {
        "kurotto": [40, 60],
        "kurokuron": [37, 61],
        "trapezoids": [54, 96],
        "tapa-loop": [57, 111],
        "karst": [61, 145],
        "omni-yajilin": [43, 115],
        "sum-star": [39 + 13, 91 + 24],
        "kropki-switch": [36 + 4 * 4, 54 + 7 * 4],
    }
    assert counts == stated | {"stostone": [16, 24]}


@every_genre
def test_a_generated_chart_is_unique_graded_and_round_trips(genre):
    chart = generated(genre.id)
    assert solve(chart) == [chart.answer]
    assert (genre.check(chart, chart.answer), genre.grade(chart)) == ((), "medium")
    assert read_chart(write_chart_file(chart)) == chart


@every_genre
def test_a_board_keeps_its_count_through_marks_undo_and_redo(genre):
    drawing, rng = genre.draw(generated(genre.id)), random.Random(0)
    board, counts = Board.blank(generated(genre.id), drawing), set()
    for action in rng.choices(["mark", "undo", "redo"], [4, 1, 1], k=400):
        slots = rng.sample(range(len(drawing.slots)), rng.choice([1, 3, len(drawing.slots) // 2]))
        wanted = tuple((slot, rng.randint(0, drawing.slots[slot])) for slot in slots)
        board = board.after(action, board.effect(action, wanted))
        assert board.decided == len(drawing.cells) - len(undecided_cells(drawing, board.marks))
        counts.add(board.decided)
    assert len(counts) > 5


@every_genre
def test_checker_and_solver_agree_on_changed_answers(genre):
    chart, rng, verdicts = generated(genre.id), random.Random(0), set()
    slots, drawing = len(chart.answer), genre.draw(chart)
    playable = [slot for slot in range(slots) if slot not in drawing.blocks]
    for trial in range(24):
        # With few clues many fillings are right, so both verdicts come up.
        loose = replace(chart, clues=tuple(rng.sample(chart.clues, rng.choice([0, 1, 2, len(chart.clues)]))))
        marks = random_answer(genre.program(loose), slots, trial) or chart.answer
        marks = with_changes(
            marks,
            [
                (s, rng.choice([v for v in values_of(drawing, s) if v != marks[s]]))
                for s in rng.sample(playable, trial % 3)
            ],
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
        Chart("omni-yajilin", "tiny"),
        Chart("omni-yajilin", "tiny", (), (Clue("number", 0, (0,)),)),
    ],
    ids=lambda chart: chart.genre,
)
def test_checker_and_solver_agree_on_every_marking_of_the_smallest_board(chart):
    genre = GENRES[chart.genre]
    cells = genre.draw(chart).answer_slots
    right = [marks for marks in product((DARK, WHITE), repeat=cells) if not genre.check(chart, marks)]
    assert sorted(set(answers(genre.program(chart), cells, most=0))) == right != []
    assert len(answers(genre.program(chart), cells, most=0)) == len(right)


@pytest.mark.parametrize("genre", [GENRES["sum-star"], GENRES["kropki-switch"]], ids=lambda genre: genre.id)
def test_checker_and_solver_agree_on_every_way_to_fill_four_open_cells(genre):
    chart, rng = generated(genre.id), random.Random(1)
    loose = replace(chart, clues=tuple(clue for clue in chart.clues if clue.kind in ("white", "black")))
    drawing = genre.draw(loose)
    for _ in range(2):
        first = rng.choice(drawing.digits)
        near = sorted(set(windows(genre.tiling(chart.size))[first]) - set(drawing.blocks))
        opened = rng.sample(near, 4)
        fillings = product(*(values_of(drawing, cell) for cell in opened))
        boards = (with_changes(chart.answer, zip(opened, values, strict=True)) for values in fillings)
        right = sorted(marks for marks in boards if not genre.check(loose, marks))
        kept = "".join(
            f":- not digit({cell},{mark - 2})."
            if mark > WHITE
            else f":- {'not ' * (mark == DARK)}dark({cell})."
            for cell, mark in enumerate(chart.answer)
            if cell not in opened
        )
        assert sorted(answers(genre.program(loose) + kept, len(chart.answer), most=0)) == right != []


@every_genre
async def test_two_racers_finish_through_the_server(site, genre):
    chart = generated(genre.id)
    code, *racers = await site.race("Ana", "Ben", chart=write_chart_line(chart))
    if not genre.inspect:
        assert "no drop" in (await racers[0].refusal("drop", round=1))["message"]
    for slot in [s for s, g in enumerate(racers[0].drawing["given"]) if g][:1]:
        refusal = await racers[0].refusal("stroke", round=1, pen="p", seq=1, changes=[[slot, 0]])
        assert "is given" in refusal["message"]
    for racer in racers:
        await racer.stroke(list(enumerate(chart.answer)))
    replay = await site.get(f"/api/rooms/{code}/1/replay")
    assert [(result["name"], result["status"]) for result in replay["results"]] == [
        ("Ana", "solved"),
        ("Ben", "solved"),
    ]
