"""The client's pure modules, run in the browser against their Python counterparts."""

import json
import random

import msgpack
import msgspec
import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.progress import undecided_cells
from stonefall.race.state.board import HISTORY_DEPTH, Board
from tests.support.charts import built_in


@pytest.fixture
async def run(site, player):
    page = (await player()).page
    await page.goto(site.url)
    root = f"/static/{await page.locator('body').get_attribute('data-release')}/js"

    async def call(module, body, value):
        script = (
            f"async (text) => JSON.stringify(({body})(await import('{root}/{module}'), JSON.parse(text)))"
        )
        return json.loads(await page.evaluate(script, json.dumps(value)))

    return call


def random_value(rng, depth=0):
    kind = rng.randrange(6 if depth < 3 else 4)
    if kind == 0:
        return rng.choice([None, True, False, rng.uniform(-1e6, 1e6)])
    if kind in (1, 2):
        return rng.choice([1, -1]) * rng.getrandbits(rng.randint(1, 53))
    if kind == 3:
        return "".join(rng.choices("aé石🪨\ufeff\0", k=rng.choice([0, 3, 40, 200])))
    items = [random_value(rng, depth + 1) for _ in range(rng.choice([0, 2, 17]))]
    return items if kind == 4 else {f"k{index}": item for index, item in enumerate(items)}


async def test_msgpack_agrees_with_python_both_ways(run):
    rng = random.Random(1)
    edges = [
        sign * 2**bits + step for bits in (5, 7, 8, 15, 16, 31, 32) for step in (-1, 0, 1) for sign in (1, -1)
    ]
    sized = [kind * length for length in (15, 16, 31, 32, 255, 256, 65535, 65536) for kind in ("x", [1])]
    values = [*edges, *sized, {str(key): 0 for key in range(65536)}, *(random_value(rng) for _ in range(150))]

    packed = [list(msgpack.packb(value)) for value in values]
    decoding = "({decode}, all) => all.map(bytes => decode(Uint8Array.from(bytes).buffer))"
    assert await run("net/msgpack.js", decoding, packed) == values
    encoded = await run("net/msgpack.js", "({encode}, all) => all.map(value => encode(value).join())", values)
    assert [msgpack.unpackb(bytes(map(int, numbers.split(",")))) for numbers in encoded] == values


async def test_undo_history_agrees_with_the_server(run):
    rng = random.Random(2)
    actions = (
        rng.choices(["mark", "undo", "redo"], [8, 1, 1], k=2 * HISTORY_DEPTH) + ["undo"] * 40 + ["redo"] * 9
    )
    strokes = [(action, [(slot, rng.randrange(3)) for slot in rng.sample(range(9), 3)]) for action in actions]
    board = Board((0,) * 9)
    for action, wanted in strokes:
        board = board.after(action, board.effect(action, wanted))

    board = board.state()
    folding = """({after, effectOf}, strokes) => strokes.reduce(
      (board, [action, wanted]) => after(board, action, effectOf(board, action, wanted)),
      {marks: Array(9).fill(0), undo: [], redo: []})"""
    expected = json.loads(json.dumps({"marks": board.marks, "undo": board.undo, "redo": board.redo}))
    assert await run("editor/history.js", folding, strokes) == expected
    assert len(board.undo) + len(board.redo) == HISTORY_DEPTH


async def test_undecided_cells_agree_with_the_server_in_every_genre(run):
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
        assert await run("board/slots.js", listing, [msgspec.to_builtins(drawing), boards]) == expected, (
            genre.id
        )
