"""Data as each stored format wrote it. Every later version must open it, so these files never change."""

import json
from pathlib import Path

import pytest

from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from tests.support.charts import SMALL

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_stored_data_opens_whole(site, clock, folder):
    kept = json.loads((folder / "answers.json").read_text())
    clock.set(kept["time"])
    await site.store.backups.restore(folder / "data.backup", replace=False)
    for path, then in kept["answers"].items():
        assert holds(await site.get(path, kept["guest"]["token"]), then), path

    unfinished = await site.visit(kept["unfinished"], like=kept["guest"])
    await unfinished.seated()
    assert (await unfinished.stroke(action="undo"))["changes"] == [[0, 0]]
    chart = read_chart((folder / "chart.json").read_text())
    assert (chart.walls, chart.clues) == (SMALL.chart.walls, SMALL.chart.clues)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_stored_clues_and_marks_still_name_the_same_places_in_every_genre(folder):
    for kept in map(json.loads, (folder / "genres.jsonl").read_text().splitlines()):
        chart = read_chart(json.dumps(kept["chart"]))
        assert (chart.fingerprint(), solve(chart)) == (kept["fingerprint"], [tuple(kept["marks"])])
