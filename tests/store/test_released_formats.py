"""Data as each stored format wrote it. Every later version must open it, so these files never change."""

import asyncio
import json
from pathlib import Path

import pytest

from stonefall.live.afterwards.migration import sweep
from stonefall.live.afterwards.sealing import Sealing
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from tests.support.charts import SMALL
from tests.support.released import all_logs_are_short, check_opens_whole, kept_in
from tests.support.waiting import eventually


def formats_with(name):
    """A format has only the files that it changed."""
    return sorted(file.parent for file in Path(__file__).parent.glob(f"format-*/{name}"))


@pytest.mark.parametrize("migrated", [False, True], ids=["as-stored", "migrated"])
@pytest.mark.parametrize("folder", formats_with("data.backup"), ids=lambda folder: folder.name)
async def test_stored_data_opens_whole(serve, clock, redis, monkeypatch, folder, migrated):
    if not migrated:
        monkeypatch.setattr(Sealing, "seal_due", lambda _: asyncio.sleep(0))
    site = await serve()
    clock.set(kept_in(folder)["time"])
    await site.store.backups.restore(folder / "data.backup", replace=False)
    if migrated:
        await sweep(site.store)
        await eventually(lambda: all_logs_are_short(redis))
    await check_opens_whole(site, folder)


@pytest.mark.parametrize("folder", formats_with("chart.json"), ids=lambda folder: folder.name)
def test_a_stored_chart_file_opens(folder):
    chart = read_chart((folder / "chart.json").read_text())
    assert (chart.walls, chart.clues) == (SMALL.chart.walls, SMALL.chart.clues)


@pytest.mark.parametrize("folder", formats_with("genres.jsonl"), ids=lambda folder: folder.name)
def test_stored_clues_and_marks_still_name_the_same_places_in_every_genre(folder):
    for kept in map(json.loads, (folder / "genres.jsonl").read_text().splitlines()):
        chart = read_chart(json.dumps(kept["chart"]))
        assert (chart.fingerprint(), solve(chart)) == (kept["fingerprint"], [tuple(kept["marks"])])
