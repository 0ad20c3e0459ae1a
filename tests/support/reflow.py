"""What goes wrong on a page when it is narrow, or its text is large."""

from contextlib import asynccontextmanager

# A player's name may be one long word, which has to break somewhere.
_FAULTS = r"""async () => {
  await new Promise(requestAnimationFrame);
  // Closed, such a fold is only as wide as its one word.
  const folds = document.querySelectorAll("details.more:not([open])");
  for (const fold of folds) fold.open = true;
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["too wide"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest("bdi, [dir=auto], svg, .unseen, option")) continue;
    const box = text.parentElement.closest("button, .button")?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/(?<![\w/.])[A-Za-z]{2,14}(?![\w/])/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      if (second && second.top > first.top + 1) faults.push(`"${word}" is broken`);
      const isShown = first && text.parentElement.clientWidth !== 1;
      if (isShown && box && (first.left < box.left - 1 || first.right > box.right + 1))
        faults.push(`"${word}" sticks out of its button`);
    }
  }
  for (const fold of folds) fold.open = false;
  return faults;
}"""


async def layout_faults(page):
    return await page.evaluate(_FAULTS)


@asynccontextmanager
async def squeezed(page):
    """WCAG's two cases: a phone becomes 320 px wide, and a desk gets text of twice the size at 1280 px."""
    size = page.viewport_size
    devtools = await page.context.new_cdp_session(page)
    if size["width"] >= 1280:
        await page.set_viewport_size({"width": 1280, "height": 1024})
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    elif size["width"] < size["height"]:
        await page.set_viewport_size(size | {"width": 320})
    yield
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    await page.set_viewport_size(size)
