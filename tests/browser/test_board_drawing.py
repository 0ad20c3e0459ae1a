"""A board redraws only what has changed, and ends up as a new one would be drawn."""

import msgspec

from stonefall.genres import GENRES, MAIN_GENRE
from tests.support.charts import built_in, chart_of
from tests.support.client_module import add_to_page

# Gives the number of the first change after which the two boards differ.
FIRST_DIFFERENCE = """(drawing) => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  // The order of stones, of digits and of an outline's corners does not show.
  const picture = ({ element }) => String([...element.querySelectorAll("*")].map((part) => {
    const copy = part.cloneNode();
    if (part.closest(".stone")) copy.setAttribute("d", part.getAttribute("d")?.split(/[MLZ]/).sort());
    return copy.outerHTML + (part.tagName === "text" ? part.textContent : "");
  }).sort()).replaceAll(' d=""', "");
  const view = new client.SvgBoard(drawing);
  view.show(drawing.given);
  for (let change = 0; change < 30; change++) {
    const marks = [...view.marks];
    for (let count = change % 3 ? 1 : marks.length >> 2; count > 0; count--) {
      const slot = random(marks.length);
      marks[slot] ||= random(drawing.slots[slot] + 1);
      if (!drawing.given[slot] && !random(3)) marks[slot] = random(Math.min(2, drawing.slots[slot]) + 1);
    }
    view.show(marks);
    const fresh = new client.SvgBoard(drawing);
    fresh.show(marks);
    if (picture(view) !== picture(fresh)) return change;
  }
  return null;
}"""

CHANGES_TO_THE_PAGE = """(drawing) => {
  const view = new client.SvgBoard(drawing);
  view.show(drawing.given.map((_, cell) => (cell % 2 || Math.floor(cell / 50) % 2 ? 2 : 1)));
  const observer = new MutationObserver(() => {});
  observer.observe(view.element, { subtree: true, childList: true, attributes: true });
  const stones = view.stones.childElementCount;
  view.show(view.marks.with(1, 1));
  return [stones, view.stones.childElementCount, observer.takeRecords().length];
}"""


async def page_with_boards(player):
    page = (await player()).page
    await add_to_page(page, "board/board")
    return page


async def test_a_board_after_many_changes_is_drawn_as_a_new_one_is(player):
    page = await page_with_boards(player)
    for genre in GENRES.values():
        drawing = msgspec.to_builtins(genre.draw(built_in(genre.id)[1]))
        assert await page.evaluate(FIRST_DIFFERENCE, drawing) is None, genre.id


async def test_a_mark_on_a_large_board_touches_only_its_cell_and_the_stones_that_it_joins(player):
    page = await page_with_boards(player)
    drawing = msgspec.to_builtins(MAIN_GENRE.draw(chart_of(" ".join(["a" * 50] * 50))))
    # The cell, the dots, two stones that go and one that comes.
    assert await page.evaluate(CHANGES_TO_THE_PAGE, drawing) == [625, 624, 5]
