"""The client's pure modules, run in Node against their Python counterparts."""

import json
import random

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.progress import undecided_cells
from stonefall.race.state.board import HISTORY_DEPTH
from tests.support.charts import blank_board, built_in
from tests.support.client_module import call_in_node


def test_undo_history_agrees_with_the_server():
    rng = random.Random(2)
    actions = (
        rng.choices(["mark", "undo", "redo"], [8, 1, 1], k=2 * HISTORY_DEPTH) + ["undo"] * 40 + ["redo"] * 9
    )
    strokes = [(action, [(slot, rng.randrange(3)) for slot in rng.sample(range(9), 3)]) for action in actions]
    board = blank_board()
    for action, wanted in strokes:
        board = board.after(action, board.effect(action, wanted))

    board = board.state()
    folding = """({after, effectOf}, strokes) => strokes.reduce(
      (board, [action, wanted]) => after(board, action, effectOf(board, action, wanted)),
      {marks: Array(16).fill(0), undo: [], redo: []})"""
    expected = json.loads(json.dumps({"marks": board.marks, "undo": board.undo, "redo": board.redo}))
    assert call_in_node("input/strokes/history", folding, strokes) == expected
    assert len(board.undo) + len(board.redo) == HISTORY_DEPTH


def test_undecided_cells_agree_with_the_server_in_every_genre():
    rng = random.Random(3)
    listing = "({Slots}, [drawing, boards]) => boards.map(marks => new Slots(drawing).undecided(marks))"
    for genre in GENRES.values():
        drawing = genre.draw(built_in(genre.id)[1])
        boards = [
            tuple(
                given or rng.choice([0, min(1, highest), min(2, highest), rng.randint(0, highest)])
                for given, highest in zip(drawing.given, drawing.slots, strict=True)
            )
            for _ in range(40)
        ]
        expected = [undecided_cells(drawing, marks) for marks in boards]
        assert call_in_node("board/slots", listing, [drawing, boards]) == expected, genre.id


def test_arrows_reach_every_cell_from_every_cell_of_every_board():
    fewest_reached = """({geometryOf}, drawings) => drawings.map((drawing) =>
      Math.min(...drawing.cells.map((_, first) => {
        const reached = new Set([first]);
        for (const cell of reached)
          for (const way of [[0, 1], [0, -1], [1, 0], [-1, 0]])
            reached.add(geometryOf(drawing).step(cell, way));
        return reached.size;
      })))"""
    boards = [(genre, size) for genre in GENRES.values() for size in genre.sizes[:2]]
    drawings = [genre.draw(Chart(genre.id, size)) for genre, size in boards]
    expected = [genre.count_cells(size) for genre, size in boards]
    assert call_in_node("board/geometry", fewest_reached, drawings) == expected
