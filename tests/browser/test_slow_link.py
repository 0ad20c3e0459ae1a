"""What it costs to get to a board, and how the board behaves on a poor phone."""

import re

import msgpack
import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.relay import relay_to

pytestmark = pytest.mark.slow

BUDGET = 70 * 1024
SEAT, SEAT_BYTES = msgpack.packb("type") + msgpack.packb("seat"), 100

NO_LINGERING = """if (location.pathname === "/") {
  const later = setTimeout;
  window.setTimeout = (run, ms) => (ms >= 4000 ? 0 : later(run, ms));
}"""

RECORD_FRAMES = """() => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const marks = () => cells.map((cell) => cell.ariaLabel[0]).join("");
  Object.assign(window, { everyFrame: [], afterTouch: [] });
  (function record() {
    if (everyFrame.at(-1) !== marks()) everyFrame.push(marks());
    requestAnimationFrame(record);
  })();
  addEventListener("pointerdown", () => requestAnimationFrame(() => afterTouch.push(marks())), true);
}"""


@pytest.mark.parametrize(
    ("way", "host", "most_requests"),
    [("home", "127.0.0.1", 23), ("home", "home.test", 23), ("invitation", "home.test", 14)],
)
async def test_the_first_board_takes_70_kib_from_one_host_and_is_then_cached(
    site, player, way, host, most_requests
):
    """Only 127.0.0.1 is a secure context, and gets Brotli."""
    ana, requests = await player(), []
    ana.page.on("request", lambda request: requests.append(request.url))
    passed, asked = {True: bytearray(), False: bytearray()}, {}
    async with relay_to(site.url) as relay:

        def record(data, upstream):
            passed[upstream].extend(data)
            if upstream and SEAT not in passed[False]:
                asked.update(
                    dict.fromkeys(re.findall(r"((?:GET|POST) /\S*) HTTP/1.1", data.decode("latin-1")))
                )
            return data

        relay.intercept = record
        url = f"http://{host}:{relay.port}"
        if way == "home":
            # However slow this machine is, the visitor goes on before the home page opens its socket.
            await ana.page.add_init_script(NO_LINGERING)
            await ana.page.goto(url)
            await expect(ana.page.locator("#showcase .board")).to_be_visible()
            await ana.press("Create a race")
        else:
            await ana.page.goto(f"{url}/r/{await site.new_room(chart=None)}")
        await ana.join("Ana")
        await ana.press("Start")
        await ana.has_board()
        # The board is drawn as soon as the seat arrives. What follows is fetched ahead of need.
        needed = passed[False][: passed[False].index(SEAT) + SEAT_BYTES]
        size = len(re.sub(rb"HTTP/1.1 .*?\r\n\r\n", b"", needed, flags=re.DOTALL))
        print(f"{way} at {host}: {size / 1024:.1f} KiB, or {len(needed) / 1024:.1f} with headers")
        print(f"{len(asked)} requests, with the socket's:", *asked)
        assert size < BUDGET
        assert len(asked) <= most_requests
        assert {request.removeprefix(url)[0] for request in requests} == {"/"}

        await ana.has_whole_race()
        passed[True].clear()
        await ana.page.reload()
        await ana.has_board()
        assert (b"GET /r/" in passed[True], b"GET /static/" in passed[True]) == (True, False)


async def test_marks_come_in_the_next_frame_and_never_go_back_with_300_ms_and_a_slow_cpu(site, player):
    ana = await player(phone=True)
    async with relay_to(site.url) as relay:
        code, _ = await race_against_bot(site, ana, url=f"http://127.0.0.1:{relay.port}", visibility="live")
        watcher = await site.visit(code)
        relay.delay_s = 0.15
        devtools = await ana.page.context.new_cdp_session(ana.page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        await ana.page.evaluate(RECORD_FRAMES)
        centres = await ana.centres()
        for cell in SMALL.dark:
            await ana.tap(centres[cell])
        await watcher.until(lambda: 8 in [board["correct"] for board in watcher.boards.values()])
        # Its answer comes after every acknowledgement.
        await ana.keys("g")
        await ana.sees("It fits, with")
        growing = ["".join("uD"[cell in SMALL.dark[:count]] for cell in range(16)) for count in range(9)]
        after_touch, every_frame = await ana.page.evaluate("[afterTouch, everyFrame]")
        # Two taps can fall within one frame.
        assert all(growing.index(marks) > tap for tap, marks in enumerate(after_touch))
        assert (len(after_touch), every_frame) == (8, [marks for marks in growing if marks in every_frame])
