"""What the editor says and points at: the drop, faults, and the cells that are left."""

import base64

import msgpack
import msgspec
import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.marks import DARK, DIGIT_BASE, LINE, UNDECIDED, WHITE, dark_cells
from tests.support.charts import SMALL, built_in, marks_of
from tests.support.client_module import add_to_page
from tests.support.player import race_against_bot
from tests.support.solo import all_of_the_line_shows, alone, labelled

pytestmark = pytest.mark.slow

# Of each cell's area, the share that differs between two screenshots by a contrast of 3:1 or more.
CONTRASTING = """async ([shots, boxes]) => {
  const [before, after] = await Promise.all(shots.map(async (shot) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas;
  }));
  const linear = (value) => (value < 11 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const lights = (canvas, { x, y, width, height }) => {
    const { data } = canvas.getImageData(x, y, width, height);
    return Array.from({ length: data.length / 4 }, (_, pixel) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * linear(data[4 * pixel + i]), 0.05));
  };
  return boxes.map((box) => {
    const [a, b] = [lights(before, box), lights(after, box)];
    return a.filter((light, i) => Math.max(light / b[i], b[i] / light) >= 3).length / a.length;
  });
}"""


@pytest.mark.parametrize("phone", [False, True])
async def test_a_fit_is_not_the_finish_and_one_tap_fills_the_rest(site, player, phone):
    ana, chart = await alone(site, player, phone=phone)
    await ana.mark(*range(8, 16))
    await ana.press("Drop")
    await ana.sees("It fits, with 8 cells still to decide.", within="#verdict")
    await ana.shot("fits")
    await ana.press("Fill the rest White")
    await expect(ana.line).to_have_attribute("data-tone", "bad")
    await ana.press("Drop")
    await ana.sees("It fits, but the board breaks another rule.", within="#verdict")
    await ana.press("Show why")
    await expect(ana.line).to_have_attribute("data-tone", "bad")

    await ana.tab.stroke(
        [(cell, DARK if mark == DARK else UNDECIDED) for cell, mark in enumerate(chart.answer)]
    )
    await ana.sees("8 of 16 cells to decide")
    await ana.press("Drop")
    await ana.press("Fill the rest White")
    await ana.sees("That is your record.")


async def test_drop_is_not_left_lit_when_it_is_lost_or_refused(site, player):
    ana = await player(phone=True)
    instead = [msgpack.packb({"type": "drop", "round": 9}), msgpack.packb({"type": "ping", "sent": 0})]

    def tamper(page_side):
        server = page_side.connect_to_server()
        page_side.on_message(
            lambda frame: server.send(instead.pop() if instead and b"drop" in frame else frame)
        )

    await ana.page.route_web_socket("**/socket?*", tamper)
    await race_against_bot(site, ana)
    await ana.press("Drop")
    await expect(ana.button("Drop")).to_have_attribute("aria-pressed", "false")
    await ana.press("Drop")
    await ana.sees("Round 9 is not being raced.")
    await expect(ana.button("Drop")).to_have_attribute("aria-pressed", "false")
    await ana.press("Drop")
    await expect(ana.button("Drop")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("genre", ["stostone", "trapezoids", "sum-star", "kropki-switch", "tapa-loop"])
async def test_each_fault_is_read_and_lit_in_turn_on_a_small_phone(site, player, genre):
    (key, chart), ana = built_in(genre, 2), await player(phone=True, viewport={"width": 320, "height": 568})
    code, _ = await race_against_bot(site, ana, chart={"source": "collection", "id": key})
    ana.line, drawing = ana.page.locator("#verdict"), GENRES[genre].draw(chart)
    marks = tuple(
        drawing.given[cell]
        or (DIGIT_BASE + 1 + cell % 9 if cell in drawing.digits else (DARK, WHITE)[cell % 5 > 1])
        for cell in range(len(drawing.cells))
    )
    tab = await site.visit(code, like=await ana.guest())
    await tab.seated()
    await tab.stroke(list(enumerate(marks)))
    faults = GENRES[genre].check(chart, marks)
    assert len(faults) > 1
    assert any(fault.glyphs for fault in faults)
    for number, fault in enumerate(faults, 1):
        await ana.sees(GENRES[genre].faults[fault.rule], within="#verdict")
        await all_of_the_line_shows(ana)
        assert await labelled(ana, "at fault") == list(fault.cells)
        for kind, lit in (("cells", fault.cells), ("clues", fault.glyphs)):
            paths = await ana.page.locator(f"#table .{kind}.core").evaluate_all(
                "all => all.map(path => path.getAttribute('d'))"
            )
            assert "".join(paths).count("M") == len(lit)
        if fault.glyphs:
            await ana.shot(f"fault-{genre}")
        await ana.press(f"Fault {number} of {len(faults)}. Show the next")
    await ana.sees(GENRES[genre].faults[faults[0].rule], within="#verdict")


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_a_fault_stands_out_by_three_to_one_on_every_kind_of_cell(site, player, theme):
    ana = await player(phone=True, color_scheme=theme)
    await race_against_bot(site, ana)
    await add_to_page(ana.page, "board/board", "board/highlight")
    await ana.page.evaluate(
        """([drawing, marks]) => {
          const view = new client.SvgBoard(drawing);
          window.highlight = new client.Highlight(view);
          view.show(marks);
          document.querySelector("main").replaceWith(view.element);
        }""",
        [msgspec.to_builtins(MAIN_GENRE.draw(SMALL.chart)), marks_of("#.?? ?.#? #.?# ##..")],
    )
    boxes = [await cell.bounding_box() for cell in await ana.page.locator(".cell").all()]

    async def picture(**fault):
        await ana.page.evaluate("fault => highlight.showFault(fault)", fault)
        return base64.b64encode(await ana.page.screenshot(scale="css")).decode()

    plain = await picture(cells=[])
    framed = await ana.page.evaluate(CONTRASTING, [[plain, await picture(cells=list(range(16)))], boxes])
    ringed = await ana.page.evaluate(CONTRASTING, [[plain, await picture(cells=[], glyphs=[0, 1])], boxes])
    print(f"{theme}: {min(framed):.0%} of a framed cell, and {min(ringed[0], ringed[5]):.0%} of a clue's")
    assert min(framed) > 0.1
    assert [cell for cell, share in enumerate(ringed) if share > 0.07] == [0, 5]


@pytest.mark.parametrize("genre", ["omni-yajilin", "sum-star"])
async def test_the_cell_that_fill_rest_leaves_is_pointed_out(site, player, genre):
    ana, chart = await alone(site, player, genre, phone=True)
    drawing = GENRES[genre].draw(chart)
    cells = len(drawing.cells)
    noted = next(cell for cell in dark_cells(chart.answer[:cells]) if not drawing.given[cell])
    known = [
        (slot, mark)
        for slot, mark in enumerate(chart.answer)
        if (mark > DIGIT_BASE if slot < cells else mark == LINE)
    ]
    await ana.tab.stroke([*known, (noted, WHITE)])
    await expect(ana.button("Undo")).to_be_enabled()
    await ana.press("Fill rest")
    await ana.sees("cells to decide: it is ringed. White is only a note here.", within="#verdict")
    assert await labelled(ana, "ringed") == [noted]
    await expect(ana.page.locator(".targets > g")).to_have_count(1)
    await ana.shot(f"left-{genre}")


async def test_many_cells_are_ringed_only_after_fill_rest_and_until_dismissed(site, player):
    ana, chart = await alone(site, player, "kropki-switch")
    drawing = GENRES["kropki-switch"].draw(chart)
    await ana.press("Fill rest")
    await ana.sees("they are ringed", within="#verdict")
    assert await labelled(ana, "ringed") == [cell for cell in drawing.digits if not drawing.given[cell]]
    await ana.press("Hide the rings")
    assert await labelled(ana, "ringed") == []


async def test_the_drop_faults_and_zoom_need_no_file_once_the_race_is_under_way(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await ana.page.route("**/static/**", lambda route: route.abort())
    await ana.keys("+", "g")
    await expect(ana.page.locator("#table .zoomed.dropped")).to_be_visible()
    await ana.keys("f")
    await ana.sees("A room has no stone.", within="#verdict")
    await expect(ana.page.locator("#not-loaded")).to_be_hidden()
