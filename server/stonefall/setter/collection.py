"""The built-in charts."""

from collections.abc import Mapping
from functools import cache

from stonefall.bundled import bundled_folder
from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.setter.reading import read_chart


@cache
def collection() -> Mapping[str, Chart]:
    """By id, in playing order. `stostone/01-pebble.json` has the id `pebble`, so reordering keeps ids."""
    files = (file for genre in GENRES for file in sorted((bundled_folder("charts") / genre).glob("*.json")))
    return {file.stem.partition("-")[2]: read_chart(file.read_text(encoding="utf-8")) for file in files}
