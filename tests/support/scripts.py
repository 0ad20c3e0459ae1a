"""A race in which it is known where the time went."""

from operator import itemgetter
from random import Random
from types import SimpleNamespace

from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.setter.par import whole_path
from tests.support.charts import built_in

PEBBLE = {"source": "collection", "id": "pebble"}


async def planted_race(site, clock):
    """Ana stalls for 40 s after her first step. Then a wrong mark stands for 21 s, and costs her 19.

    Ben wins meanwhile, and makes no mistake.
    """
    code, ana, ben = await site.race("Ana", "Ben", chart=PEBBLE)
    chart = built_in("stostone")[1]
    first, *later = whole_path(chart)
    second, third, *rest, (slot, right) = [change for step in later for change in step.changes]
    wrong_mark = (slot, DARK + WHITE - right)
    for wait_s, bot, changes, action in [
        (0, ana, first.changes, "mark"),
        (12, ben, first.changes, "mark"),
        (20, ben, list(enumerate(chart.answer)), "mark"),
        (8, ana, [second], "mark"),
        (1, ana, [wrong_mark], "mark"),
        (2, ana, [third], "mark"),
        (19, ana, (), "undo"),
        (0, ana, (), "undo"),
        (1, ana, [third, *rest, (slot, right)], "mark"),
    ]:
        clock.shift_ms += 1000 * wait_s
        await bot.stroke(changes, action)
    await ana.until(lambda: ana.phase == "finished")
    stalled_on = with_changes((0,) * len(chart.answer), first.changes)
    return SimpleNamespace(code=code, ana=ana, ben=ben, stalled_on=stalled_on, wrong_mark=wrong_mark)


async def class_race(site, clock, names, chart=None, seed=0, **room):
    """Everyone follows the chart's path, and is slowest at its dearest steps. The last racer slips once."""
    chart, rng = chart or built_in("stostone")[1], Random(seed)
    code, *racers = await site.race(*names, **{"chart": PEBBLE} | room)
    path, script = list(whole_path(chart)), []
    for racer in racers:
        second = 0.0
        for step in path:
            second += step.cost * rng.uniform(0.1, 1.6)
            script.append((second, racer, step.changes))
    slot, right = path[-1].changes[0]
    script.append((1, racers[-1], [(slot, DARK + WHITE - right)]))
    last = 0.0
    for second, racer, changes in sorted(script, key=itemgetter(0)):
        clock.shift_ms += round(1000 * (second - last))
        last = second
        await racer.stroke(changes)
    await racers[0].until(lambda: racers[0].phase == "finished")
    return code, *racers
