"""A browser that shows a stage, and what an audience could hold against it."""

import asyncio

import msgpack
from playwright.async_api import expect

from tests.support.axe import wcag_faults
from tests.support.charts import built_in
from tests.support.waiting import eventually

SCREENS = ((1920, 1080), (1280, 720))
INVITATION, CONTEST, NEWS = (
    f'role=region[name="{name}"]' for name in ("How to join", "The boards", "News of the race")
)
CHEER, PODIUM = "header >> role=status", 'role=list[name="Podium"]'

_FIRST = "Ana Ben Chiara Dmitri Émile Fatima Gus Hiro Ingrid Jamal Kwame Lucía Mei Noor Oskar Priya".split()  # noqa: SIM905
_LAST = ("", " Okafor", " Lind", " Weber")

# Whatever is out of the screen or its panel, cut short, on top of another row, or too small to read.
_FLAWS = """async () => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  const flaws = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) flaws.push("scrolls");
  const parts = [...document.querySelectorAll("#stage :not(svg *, #stage-controls *, .unseen)")];
  for (const part of parts.filter((each) => each.checkVisibility() && each.getClientRects().length)) {
    const own = part.getBoundingClientRect(), name = `${part.id || part.classList} "${part.textContent}"`;
    const around = part.parentElement.closest("section, header, footer, #stage").getBoundingClientRect();
    const over = Math.max(around.left - own.left, around.top - own.top, own.right - around.right,
      own.bottom - around.bottom, own.right - innerWidth, own.bottom - innerHeight);
    if (over > 1.5) flaws.push(`sticks out: ${name}`);
    const style = getComputedStyle(part);
    if (style.overflowX === "hidden" && part.scrollWidth > part.clientWidth)
      flaws.push(`cut short: ${name}`);
    const hasWords = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasWords && parseFloat(style.fontSize) < innerHeight / 68) flaws.push(`small: ${name}`);
  }
  const corners = [...document.querySelectorAll("#ladder li, .podium li")]
    .map((row) => row.getBoundingClientRect());
  if (corners.some((a, i) => corners.slice(0, i).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)))
    flaws.push("overlap");
  return flaws;
}"""


def names(count):
    """All different, and as long as people's usually are."""
    return [f"{_FIRST[n % 16]}{_LAST[n // 16]}" if n < 64 else f"{_FIRST[n % 16]} {n}" for n in range(count)]


CHART_ID, CHART = built_in("stostone", 7)
SHOWN = {"source": "collection", "id": CHART_ID}
ANSWER = list(enumerate(CHART.answer))


async def spread_out(bots):
    """The later a bot is in the list, the further it gets. None gets near the end."""
    most = 3 * len(ANSWER) // 4
    await asyncio.gather(*(bot.stroke(ANSWER[: 1 + n * most // len(bots)]) for n, bot in enumerate(bots, 1)))


class Stage:
    def __init__(self, player, shots, label=""):
        self.player, self.page, self.sees = player, player.page, player.sees
        self.contest = self.page.get_by_role("region", name="The boards")
        self.sockets, self.updates = [], []
        self._shots, self._label = shots, label
        self.page.on("websocket", self._listen)

    def _listen(self, socket):
        if "/api/rooms/" in socket.url:
            self.sockets.append(socket)
        socket.on("framereceived", self._note)

    def _note(self, frame):
        if (message := msgpack.unpackb(frame))["type"] == "update":
            self.updates.append(message)

    def boards_received(self):
        return [update for update in self.updates if update["boards"] or update["drawing"]]

    async def column(self, part):
        return await self.page.locator(f"#ladder {part}").all_text_contents()

    async def lists(self, *first):
        async def leads():
            return (await self.column(".name"))[: len(first)] == list(first)

        await eventually(leads)

    async def shows(self, slide):
        await expect(self.page.locator("#stage")).to_have_attribute("data-slide", slide)

    async def turn_to(self, slide):
        async def is_there():
            if await self.page.locator("#stage").get_attribute("data-slide") == slide:
                return True
            await self.player.keys("ArrowRight")
            return False

        await eventually(is_there)

    async def is_sound(self, phase, axe=False):
        """On both screens."""
        for width, height in SCREENS:
            await self.page.set_viewport_size({"width": width, "height": height})
            try:
                await _settles(lambda: self.page.evaluate(_FLAWS), f"{phase} at {width}")
            finally:
                if self._shots:
                    path = self._shots / f"stage-{self._label}-{phase}-{height}.png"
                    await self.page.screenshot(path=path, animations="disabled")
        if axe:
            await _settles(lambda: wcag_faults(self.page), phase)


async def _settles(find_flaws, where):
    """A first look may catch the stage in the middle of a move or a fade."""
    flaws = []

    async def has_none():
        flaws[:] = await find_flaws()
        return not flaws

    try:
        await eventually(has_none)
    except TimeoutError:
        raise AssertionError(f"{where}: {flaws[:8]}") from None
