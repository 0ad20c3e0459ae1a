"""`make pictures` retakes those of the docs, the icon and the links' preview. The players are scripts."""

import asyncio
import io
import time

from PIL import Image

from stonefall.puzzle.marks import DARK, UNDECIDED
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.setter.solving import verify
from tests.support import days
from tests.support.bot import start
from tests.support.charts import ROOT
from tests.support.film import Camera, frames_of, save_film

DOCS, CLIENT = ROOT / "docs", ROOT / "web_client/public"
SCREEN = {"viewport": {"width": 1100, "height": 700}}
NAMES = ("Ben", "Mei", "Omar", "Zoë", "Ravi", "Lena", "Tomás", "Noor")


def chart_of_size(size):
    return verify(generate("stostone", size, "medium", seed=3))


async def save(page, path, **options):
    picture = Image.open(io.BytesIO(await page.screenshot(**options))).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


async def take_the_race(serve, player, clock):
    """Ana at a desk and Ben on a phone. Mei leads and drops one short, Ana wins, and Ben just makes it."""
    site, chart = await serve(countdown_ms=3000), chart_of_size("6x6")
    code = await site.new_room(chart=write_link(chart), last_stretch=True)
    ana = await player(by_hand=False, viewport={"width": 960, "height": 640})
    ben = await player(
        by_hand=False, phone=True, viewport={"width": 360, "height": 640}, device_scale_factor=1
    )
    for person, name in ((ana, "Ana"), (ben, "Ben")):
        await person.join(name, f"{site.url}/r/{code}")
    mei, omar = [await site.join(code, name) for name in ("Mei", "Omar")]
    dark = [cell for cell, mark in enumerate(chart.answer) if mark == DARK]
    cameras = [await Camera().roll(person.page) for person in (ana, ben)]
    await ana.press("Start")
    for person in (ana, ben):
        await person.has_board()
    began = mei.room["starts_at"] / 1000 + 0.3

    async def until(second):
        await asyncio.sleep(began + second - time.time())

    async def shade(racer, cells, first_s, last_s):
        centres = None if racer in (mei, omar) else await racer.centres()
        for number, cell in enumerate(cells):
            await until(first_s + (last_s - first_s) * number / max(1, len(cells) - 1))
            await (racer.tap(centres[cell]) if centres else racer.stroke([[cell, DARK]]))

    async def ana_comes_from_behind():
        await shade(ana, dark[:7], 1.2, 5.5)
        await shade(ana, dark[7:], 6, 10.5)

    async def mei_is_one_short():
        await shade(mei, dark[:-1], 0.6, 5.6)
        await mei.act("drop")
        await until(8.4)
        await mei.stroke([[cell, UNDECIDED] for cell in dark[-5:]])

    await asyncio.gather(
        ana_comes_from_behind(),
        mei_is_one_short(),
        shade(ben, dark[::-1][:-3], 0.8, 13),
        shade(omar, dark[:11], 0.5, 14),
    )
    await until(15.2)
    clock.shift_ms += omar.room["deadline"] - site.store.clock.now() - 7000
    for person in (ana, ben):
        await person.looks_again()
    await ana.press("Good luck!")
    await shade(ben, dark[:3], 16.4, 19.6)
    await until(23.2)
    for camera in cameras:
        await camera.stop()
    save_film(frames_of(cameras, began - 2.3, began + 23.2), DOCS / "race.webp")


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
