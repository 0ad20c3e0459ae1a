"""Races whose marks go beyond shading."""

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, LINE, WHITE
from tests.support.charts import built_in


@pytest.fixture
def racing(site):
    async def begin(genre):
        key, chart = built_in(genre)
        code, ana, ben = await site.race("Ana", "Ben", chart={"source": "collection", "id": key})
        return code, chart, GENRES[genre].draw(chart), ana, ben

    return begin


async def decided_after(racer, rival, changes):
    """As the rival sees it."""
    await racer.stroke(changes)
    await racer.send("chat", text=f"{racer.pen} {racer.seq}")
    await rival.until(lambda: f"{racer.pen} {racer.seq}" in rival.chat)
    return rival.racers[racer.id]["decided"]


async def test_notes_are_no_progress_and_do_not_stand_in_the_way_of_a_finish(racing):
    _, chart, drawing, ana, ben = await racing("sum-star")
    start, cells = ben.racers[ana.id]["decided"], len(drawing.cells)
    free = [cell for cell in drawing.digits if not drawing.given[cell]]
    notes = [(cells + cell, 511) for cell in free] + [(cell, WHITE) for cell in free]
    assert await decided_after(ana, ben, notes) == start
    assert await decided_after(ana, ben, [(free[0], DIGIT_BASE + 9), (free[1], DARK)]) == start + 2
    await ana.stroke(list(enumerate(chart.answer)))
    await ben.until(lambda: ben.racers[ana.id]["status"] == "solved")


async def test_a_loop_and_its_dark_cells_finish_with_no_cross_or_white(site, racing):
    code, chart, _, ana, ben = await racing("omni-yajilin")
    needed = [(slot, mark) for slot, mark in enumerate(chart.answer) if mark in (LINE, DARK)]
    start = ben.racers[ana.id]["decided"]
    assert await decided_after(ana, ben, [(needed[-1][0], LINE), (needed[-2][0], CROSS)]) == start
    await ana.stroke(needed)
    await ben.act("give_up")
    await ben.until(lambda: ben.phase == "finished")
    last = (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]["runs"][0]["moves"][-1]
    assert (last["decided"], last["correct"]) == (43, 43)
    ghost = await site.post(f"/api/rooms/{code}/1/ghost", ana.token)
    assert [step["decided"] for step in (await site.get(f"/api/ghosts/{ghost['id']}"))["trail"]] == [
        start,
        43,
    ]


@pytest.mark.parametrize("genre", ["omni-yajilin", "sum-star", "kropki-switch"])
async def test_a_rival_cannot_tell_right_marks_from_wrong(racing, genre):
    _, chart, drawing, ana, ben = await racing(genre)
    cells = [c for c in drawing.digits or range(len(drawing.cells)) if not drawing.given[c]]
    if drawing.digits:
        right = [(cell, chart.answer[cell]) for cell in cells if chart.answer[cell] > WHITE][:4]
        wrong = [(cell, DIGIT_BASE + 1 + (value - DIGIT_BASE) % 9) for cell, value in right]
    else:
        right, wrong = ([(c, DARK) for c in cells if chart.answer[c] == mark][:4] for mark in (DARK, WHITE))
    assert await decided_after(ana, ben, right) == await decided_after(ben, ana, wrong)
    assert ana.boards == ben.boards == {}


async def test_a_stroke_that_no_tool_could_make_is_refused(racing):
    _, _, drawing, ana, _ = await racing("kropki-switch")
    square = next(cell for cell in drawing.unshaded if not drawing.given[cell])
    switch = drawing.lights[0].cell
    for change, cause in {
        (square, DARK): "takes a digit",
        (switch, DIGIT_BASE + 1): "takes 0 to 2",
        (len(drawing.cells) + switch, 1): "takes 0 to 0",
        (len(drawing.cells) + square, 512): "takes 0 to 511",
    }.items():
        assert cause in (await ana.refusal("stroke", round=1, pen="p", seq=1, changes=[change]))["message"]
