"""Players can be told apart."""

import math
from itertools import combinations

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.slow

# Chromium's own simulations.
EYES = ["none", "protanopia", "deuteranopia", "tritanopia"]
# Of 441, between black and white.
CLEARLY_DIFFERENT = 70

MIDDLES = """async ([picture, spots]) => {
  const bytes = Uint8Array.from(picture);
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return spots.map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data].slice(0, 3));
}"""
SPOTS = """all => all.map((pebble) => {
  const emblem = getComputedStyle(pebble).clipPath;
  pebble.style.clipPath = "none";
  const {x, y, width, height} = pebble.getBoundingClientRect();
  return [emblem, [x + width / 2 + scrollX, y + height / 2 + scrollY]];
})"""


async def test_of_24_players_any_two_differ_in_emblem_or_clearly_in_colour_to_every_eye(site, player):
    code = await site.new_room()
    for number in range(24):
        await site.join(code, f"Racer {number}")
    page = (await player(viewport={"width": 800, "height": 2400})).page
    await page.goto(f"{site.url}/r/{code}/watch")
    people = page.get_by_role("list", name="Who is here")
    pebbles = people.locator(".pebble")
    await expect(pebbles).to_have_count(24)
    await people.evaluate("list => list.style.maxHeight = 'none'")
    emblems, spots = zip(*await pebbles.evaluate_all(SPOTS), strict=True)
    twins = [(a, b) for a, b in combinations(range(24), 2) if emblems[a] == emblems[b]]
    assert len(twins) == 12
    devtools, seen = await page.context.new_cdp_session(page), []
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        for eye in EYES:
            await devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": eye})
            colours = await page.evaluate(MIDDLES, [list(await page.screenshot()), spots])
            nearest = min(math.dist(colours[a], colours[b]) for a, b in twins)
            assert nearest > CLEARLY_DIFFERENT, (scheme, eye)
            seen.append(str(colours))
    assert len(set(seen)) == 2 * len(EYES)
