"""Watching a field of racers, and racing in one."""

import random
import re
from statistics import fmean

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, DARK, LINE, WHITE
from stonefall.setter.par import whole_path
from tests.support.bot import start
from tests.support.charts import SMALL, built_in

pytestmark = pytest.mark.slow

_FIRST = "Alexandra Benedict Charlotte Dmitri Eleanor Francesca Guillaume Hiroshi"
NAMES = [f"{first} {last}" for last in "ABCDEFGH" for first in _FIRST.split()]
NARROW = {"phone": True, "viewport": {"width": 360, "height": 640}}
WRONG = [(1, DARK)]


async def watching(site, player, code, **options):
    fan = await player(**options)
    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await expect(fan.page.locator("#rivals")).to_contain_text("% solved")
    return fan


def card(viewer, name):
    return viewer.page.get_by_role("list", name="Boards").get_by_role("listitem").filter(has_text=name)


def middle(drawing, cell):
    return [fmean(axis) for axis in zip(*(drawing.vertices[at] for at in drawing.cells[cell]), strict=True)]


def newest_line(viewer):
    return viewer.page.get_by_role("region", name="Events").get_by_role("listitem").first


async def shots_in_both_themes(viewer, name):
    for scheme in ("dark", "light"):
        await viewer.page.emulate_media(color_scheme=scheme)
        await viewer.shot(f"{name}-{scheme}")


async def test_the_feed_tells_of_the_lead_a_blunder_and_a_stall_with_the_newest_line_in_view(
    site, clock, player
):
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    fan = await watching(site, player, code)
    await fan.sees("0% solved", "#rivals")
    await ben.stroke(SMALL.changes[:8])
    await expect(newest_line(fan)).to_contain_text("Ben takes the lead")
    await ana.stroke(WRONG)
    await expect(card(fan, "Ana")).to_contain_text("1 wrong")
    await expect(newest_line(fan)).to_contain_text("Ana has gone wrong: 1 mark")
    await ana.stroke(action="undo")
    await expect(newest_line(fan)).to_contain_text("Ana has mended the mistake")
    await expect(card(fan, "Ana")).not_to_contain_text("wrong")

    clock.shift_ms += 40_000
    await ana.stroke(SMALL.changes[:15])
    await fan.page.reload()
    await fan.sees(re.compile(r"has been stuck for 0:[45]\d"), "#feed")
    await expect(fan.page.locator("#feed [data-kind=stall] .name")).to_have_text(["Ben"])
    for _ in range(8):
        clock.shift_ms += 1000
        await ben.answer(ben.act("drop"), "dropped")
    await ana.stroke(SMALL.changes)
    await expect(newest_line(fan)).to_contain_text("Ana finished")
    await expect(newest_line(fan)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("genre", GENRES)
async def test_a_wrong_mark_is_ringed_where_it_is(site, player, genre):
    key, chart = built_in(genre)
    drawing = GENRES[genre].draw(chart)
    code, ana = await site.race("Ana", chart={"source": "collection", "id": key}, visibility="live")
    fan = await watching(site, player, code)
    path = [change for step in whole_path(chart) for change in step.changes]
    half = [(slot, mark) for slot, mark in path[: len(path) // 2] if slot < drawing.answer_slots]
    await ana.stroke(list(dict(half).items()))
    await expect(card(fan, "Ana").locator(".state")).to_have_text(re.compile(r"^[1-9]\d?% solved"))
    await expect(fan.page.locator("#table .wrong path").last).not_to_have_attribute("d", re.compile("M"))

    free = [slot for slot in range(drawing.answer_slots) if not drawing.given[slot]]
    if drawing.links:
        slot = next(slot for slot in free if slot >= len(drawing.cells) and chart.answer[slot] == LINE)
        mark, cells = CROSS, drawing.links[slot - len(drawing.cells)]
    else:
        slot = next(slot for slot in free if chart.answer[slot] == DARK)
        mark, cells = WHITE, [slot]
    await ana.stroke([(slot, mark)])
    await expect(card(fan, "Ana")).to_contain_text("1 wrong")
    ring = fan.page.locator("#table .wrong path").last
    middles = [middle(drawing, cell) for cell in range(len(drawing.cells))]
    spot = [fmean(axis) for axis in zip(*(middles[cell] for cell in cells), strict=True)]
    inside = "(ring, spots) => spots.filter(([x, y]) => ring.isPointInFill({x, y}))"
    elsewhere = [point for point in middles if point != spot]
    assert await ring.evaluate(inside, [spot, *elsewhere]) == [spot]
    await fan.shot(f"wrong-{genre}")


async def test_a_shared_board_is_one_racer_to_those_who_watch(site, player):
    code = await site.new_room(teams="shared", visibility="live")
    bots = [await site.join(code, name, team=1 + index // 2) for index, name in enumerate(NAMES[:6])]
    await start(*bots)
    fan = await watching(site, player, code)
    await bots[5].stroke(SMALL.changes[:9])
    await bots[1].stroke(WRONG)
    await expect(fan.page.locator("#rivals .name").first).to_contain_text("Team 3")
    await expect(card(fan, "Team 1")).to_contain_text("1 wrong")
    await expect(fan.page.locator("#feed [data-kind=blunder]")).to_contain_text(["Team 1"])
    await expect(fan.page.locator("#feed [data-kind=stall]")).to_have_count(0)
    await bots[4].stroke(SMALL.changes)
    await bots[2].stroke(SMALL.changes)
    await expect(newest_line(fan)).to_contain_text("Team 2 finished 2nd")
    await expect(fan.page.locator("#rivals .rank")).to_have_text(["1", "2", "3"])
    await fan.shot("watching-teams")


@pytest.mark.parametrize(("racers", "finished"), [(2, 1), (24, 21), (64, 20)])
async def test_tiles_are_in_rank_order_with_places_and_times(site, clock, player, racers, finished):
    code, *bots = await site.race(*NAMES[:racers], visibility="live")
    fans = [await watching(site, player, code, **screen) for screen in ({}, NARROW)]
    order = random.Random(2).sample(range(racers), racers)
    for behind, index in enumerate(order[finished:]):
        await bots[index].stroke(SMALL.changes[: 2 + behind % 7 if behind else 14])
        if behind % 3 == 1:
            await bots[index].stroke(WRONG)
    for index in order[:finished]:
        clock.shift_ms += 3000
        await bots[index].stroke(SMALL.changes)

    for fan in fans:
        tiles = fan.page.locator("#rivals .rival")
        for place, index in enumerate(order[: finished + 1], 1):
            tile = tiles.nth(place - 1)
            await expect(tile.locator(".name")).to_have_text(NAMES[index])
            await expect(tile.locator(".rank")).to_have_text(str(place))
        await expect(tiles.get_by_text(re.compile(r"✓ \d:\d\d")).locator("visible=true")).to_have_count(
            finished
        )
        last_finish = fan.page.locator("#feed [data-kind=solved] .name").first
        await expect(last_finish).to_have_text(NAMES[order[finished - 1]])
        assert await fan.fits_the_width()
        await shots_in_both_themes(fan, f"tiles-{racers}")
    desk, phone = fans
    for part in ("#rivals", "#feed"):
        await expect(desk.page.locator(part)).to_be_in_viewport(ratio=1)
    await phone.page.locator("#feed").evaluate("feed => feed.scrollIntoView()")
    await phone.shot(f"tiles-{racers}-scrolled")


async def test_a_tile_that_moves_keeps_the_keyboards_focus(site, player):
    code, _, ben = await site.race("Ana", "Ben", visibility="live")
    fan = await watching(site, player, code)
    await fan.button("Show the board of Ben").focus()
    await ben.stroke(SMALL.changes[:8])
    await expect(fan.page.locator("#rivals .name")).to_have_text(["Ben", "Ana"])
    await expect(fan.button("Show the board of Ben")).to_be_focused()


@pytest.mark.parametrize(
    ("racers", "screen", "shown"),
    [(24, NARROW, [0, 13, None, 14]), (64, {}, [0, 11, 12, 13, None, 14, 15, 16])],
)
async def test_a_racer_sees_their_place_the_leader_and_those_nearest(
    site, clock, player, racers, screen, shown
):
    code = await site.new_room()
    bots = [await site.join(code, name) for name in NAMES[: racers - 1]]
    you = await (await player(**screen)).join("You", f"{site.url}/r/{code}")
    await start(*bots)
    await you.has_whole_race()
    await you.sees(f"{racers} racers", "#racers")
    board = await you.page.locator("#table").bounding_box()
    for bot in bots[:12]:
        clock.shift_ms += 1000
        await bot.stroke(SMALL.changes)
    for bot, marks in zip(bots[12:], (7, 6, 3, 2, 1), strict=False):
        await bot.stroke([(cell, DARK) for cell in SMALL.dark[:marks]])
    await you.mark(*SMALL.dark[:4])

    await you.sees(f"12 finished, you are 15th of {racers}")
    names = you.page.locator("#racers .lane .name").locator("visible=true")
    await expect(names).to_have_text(["You" if index is None else NAMES[index] for index in shown])
    assert await names.evaluate_all("names => names.every(name => name.scrollWidth <= name.clientWidth)")
    await expect(you.page.locator("#racers")).not_to_contain_text(re.compile("wrong|left|right"))
    assert await you.page.locator("#table").bounding_box() == board
    for part in ("#racers", "#toolbar"):
        await expect(you.page.locator(part)).to_be_in_viewport(ratio=1)
    await shots_in_both_themes(you, f"racing-{racers}")

    await you.solve(SMALL.dark[4:])
    await expect(you.page.locator("#rivals .board")).to_have_count(racers)
    await expect(card(you, "You").locator(".rank")).to_have_text("13")
    await you.shot(f"finished-{racers}")


@pytest.mark.parametrize("screen", [{}, NARROW])
async def test_a_replays_plot_tells_24_lines_apart_and_picks_any_out(site, clock, player, screen):
    code, *bots = await site.race(*NAMES[:24])
    rng, made = random.Random(1), dict.fromkeys(bots, 0)
    while solving := [bot for bot in bots if made[bot] < 16]:
        bot = rng.choice(solving)
        made[bot] += rng.randint(1, 4)
        clock.shift_ms += 700
        await bot.stroke(SMALL.changes[: made[bot]])
    await bot.until(lambda: bot.phase == "finished")
    fan = await player(**screen)
    await fan.page.goto(f"{site.url}/r/{code}/1")
    lines, picked = (
        fan.page.locator(".plot g path:not(.drops)"),
        fan.page.locator(".plot g:not(.faint) title"),
    )
    await expect(lines).to_have_count(24)
    styles = (
        "all => all.map(line => getComputedStyle(line)).map(style => style.stroke + style.strokeDasharray)"
    )
    assert len(set(await lines.evaluate_all(styles))) == 24
    order = [result["name"] for result in bot.room["results"]]
    await expect(picked).to_have_text(order[:3])
    await fan.press(f"20 {order[19]}")
    await fan.press(f"2 {order[1]}")
    await expect(picked).to_have_text([order[0], order[2], order[19]])
    assert await fan.fits_the_width()
    await fan.page.locator("#progress").evaluate("plot => plot.scrollIntoView()")
    await shots_in_both_themes(fan, "plot-24")
