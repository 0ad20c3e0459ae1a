"""Data as each stored format wrote it. Every later version must open it, so these files never change."""

import asyncio
import json
import zlib
from pathlib import Path

import pytest

from stonefall.live.afterwards.migration import sweep
from stonefall.live.afterwards.sealing import Sealing, read_raw
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from stonefall.store.codec import unpack_checkpoint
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


@pytest.mark.parametrize(
    ("name", "code", "visibility"), [("format-1", "YAMXF4", "after"), ("format-2", "6A7UJM", "live")]
)
async def test_a_room_from_before_chosen_boards_keeps_its_visibility(serve, clock, name, code, visibility):
    """Format 1 stored every option. Format 2 left `live` out of a checkpoint, as the default."""
    folder, site = Path(__file__).with_name(name), await serve()
    clock.set(kept_in(folder)["time"])
    await site.store.backups.restore(folder / "data.backup", replace=False)
    assert (await site.visit(code)).room["options"]["visibility"] == visibility
    await site.engine.sealing.seal(code)
    assert (await (await serve()).visit(code)).room["options"]["visibility"] == visibility


async def test_a_checkpoint_of_format_3_needs_the_dictionary(site):
    """So the fixture fails if that ever changes."""
    folder = Path(__file__).with_name("format-3")
    await site.store.backups.restore(folder / "data.backup", replace=False)
    log, _ = await read_raw(site.store, kept_in(folder)["sealed"])
    with pytest.raises(zlib.error, match="Error 2 "):
        zlib.decompress(unpack_checkpoint(log.batches[0]).chunks[0])


@pytest.mark.parametrize("folder", formats_with("chart.json"), ids=lambda folder: folder.name)
def test_a_stored_chart_file_opens(folder):
    chart = read_chart((folder / "chart.json").read_text())
    assert (chart.walls, chart.clues) == (SMALL.chart.walls, SMALL.chart.clues)


@pytest.mark.parametrize("folder", formats_with("genres.jsonl"), ids=lambda folder: folder.name)
def test_stored_clues_and_marks_still_name_the_same_places_in_every_genre(folder):
    for kept in map(json.loads, (folder / "genres.jsonl").read_text().splitlines()):
        chart = read_chart(json.dumps(kept["chart"]))
        assert (chart.fingerprint(), solve(chart)) == (kept["fingerprint"], [tuple(kept["marks"])])
