"""`make pictures` retakes those of the docs, the icon and the links' preview. The players are scripts."""

import asyncio
import io
import time

from PIL import Image

from stonefall.puzzle.marks import DARK
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.setter.solving import verify
from tests.support import days
from tests.support.bot import start
from tests.support.charts import ROOT

DOCS, CLIENT = ROOT / "docs", ROOT / "web_client/public"
SCREEN = {"viewport": {"width": 1100, "height": 680}}
NAMES = ("Ben", "Mei", "Omar", "Zoë", "Ravi", "Lena", "Tomás", "Noor")


def chart_of_size(size):
    return verify(generate("stostone", size, "medium", seed=3))


async def save(page, path, **options):
    picture = Image.open(io.BytesIO(await page.screenshot(**options))).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


async def take_the_race(serve, player, clock):
    site = await serve()
    chart = chart_of_size("6x6")
    code, ana = (
        await site.new_room(chart=write_link(chart), visibility="live"),
        await player(viewport={"width": 1000, "height": 580}),
    )
    await ana.join("Ana", f"{site.url}/r/{code}")
    rivals = [await site.join(code, name) for name in NAMES[:3]]
    await ana.press("Start")
    await ana.has_whole_race()
    centres, frames, changes = await ana.centres(), [], list(enumerate(chart.answer))
    dark = [cell for cell, mark in changes if mark == DARK]

    async def film(seconds, slowed=1):
        """Animations are slowed while they are filmed, since a screenshot takes longer than a frame."""
        end = time.monotonic() + seconds * slowed
        while (began := time.monotonic()) < end:
            picture = Image.open(io.BytesIO(await ana.page.screenshot())).convert("RGB")
            frames.append((picture, 1000 * (time.monotonic() - began) / slowed))

    devtools = await ana.page.context.new_cdp_session(ana.page)
    for step, cell in enumerate(dark):
        clock.shift_ms += 1500
        await ana.tap(centres[cell])
        for pace, rival in enumerate(rivals):
            await rival.stroke(changes[: 1 + step * (pace + 3) // 3])
            if step == 7 + 4 * pace:
                await rival.act("drop")
        await film(0.2)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.5})
    await ana.press("Fill rest")
    await ana.sees("Solved!")
    for rival in rivals:
        clock.shift_ms += 4300
        await rival.stroke(changes)
    await film(3.5, slowed=2)
    pictures, durations = zip(*frames, strict=True)
    durations = [*map(round, durations[:-1]), 2000]
    pictures[0].save(
        DOCS / "race.webp",
        save_all=True,
        append_images=pictures[1:],
        duration=durations,
        quality=60,
        minimize_size=True,
    )


async def spread_out(site, clock, count):
    chart = chart_of_size("8x8")
    code = await site.new_room(chart=write_link(chart), visibility="live")
    racers = [await site.join(code, name) for name in NAMES[:count]]
    await start(*racers)
    for number, racer in enumerate(racers):
        clock.shift_ms += 21_000
        await racer.stroke(list(enumerate(chart.answer))[: 14 + number * 23 % 47])
    return code


async def take_the_watchers(site, player, clock):
    for mode, count, text in (("watch", 4, "Zoë"), ("stage", 8, "Noor")):
        code, watcher = await spread_out(site, clock, count), await player(**SCREEN)
        await watcher.page.goto(f"{site.url}/r/{code}/{mode}")
        await watcher.sees(text)
        # The stage's controls fade, and the bars arrive.
        await asyncio.sleep(5)
        await save(watcher.page, DOCS / f"{mode}.png")


async def take_the_daily(site, player, clock):
    clock.set("2027-03-12T09:00")
    await days.pin(site, "2027-03-12", chart=chart_of_size("8x8"))
    for number, name in enumerate(NAMES):
        await days.play(site, clock, name, 140 + 11 * number * number % 300)
    ana = await player(**SCREEN)
    await ana.page.goto(f"{site.url}/daily")
    await ana.sees("8 solvers")
    await save(ana.page, DOCS / "daily.png")


async def take_the_icon(site, player):
    page = (await player(viewport={"width": 512, "height": 512})).page
    # A phone may crop the icon to its middle four fifths.
    drawing = (CLIENT / "favicon.svg").read_text()
    await page.set_content(f'<body style="margin: 64px; overflow: hidden; background: #f3ede1">{drawing}')
    await save(page, CLIENT / "icon.png")


async def take_the_preview(site, player):
    """It has no name in it, since an operator may give the site another."""
    page = (
        await player(viewport={"width": 1200, "height": 630}, reduced_motion="reduce", bypass_csp=True)
    ).page
    await page.goto(site.url)
    await page.locator("#showcase .board").wait_for()
    await page.add_style_tag(
        content="""
        main .hero { position: fixed; inset: 0; z-index: 9; border-radius: 0; padding: 0 70px; gap: 28px 50px;
          grid-template-columns: 1fr 420px }
        main .hero h1 { font-size: 64px }
        main .lead { font-size: 26px; max-width: none }
        main .hero .row { display: none }
        """
    )
    await save(page, CLIENT / "preview.png")
