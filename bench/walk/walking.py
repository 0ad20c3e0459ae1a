"""Goes through the recipes on one site."""

import cProfile
import logging
import pstats
import re
import time
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import uvloop

from bench.walk.calls import Cost, open_meter
from bench.walk.filling import fill
from bench.walk.recipes import COMMANDS, PAGES, ROUTES
from bench.walk.scene import open_scene
from stonefall.cli.tuning import tune_process

PARTS = {"route": (ROUTES, 6), "page": (PAGES, 3), "command": (COMMANDS, 1)}
"""Each with how often a call is made."""


class Choice(NamedTuple):
    parts: list[str]
    names: re.Pattern[str]
    runs: int | None
    profile: bool


class Walked(NamedTuple):
    costs: dict[str, dict[str, list[Cost]]]
    """By part, and then by name."""
    failures: dict[str, str]


def fill_apart(redis_url: str, scale: int) -> None:
    uvloop.run(fill(redis_url, scale))


def walk_apart(redis_url: str, scale: int, folder: Path, choice: Choice) -> Walked:
    tune_process()
    logging.disable(logging.WARNING)
    return uvloop.run(_walk(redis_url, scale, folder, choice))


async def _walk(redis_url: str, scale: int, folder: Path, choice: Choice) -> Walked:
    walked, profile = Walked(defaultdict(dict), {}), cProfile.Profile(time.thread_time)
    is_profiled = choice.profile and scale > 1
    chosen = [(part, name) for part in choice.parts for name in PARTS[part][0] if choice.names.search(name)]
    # All reads come first, while the site is as it was filled.
    chosen.sort(key=lambda each: (each[0] == "command", each[1].startswith("POST"), each[0] == "page"))
    async with open_scene(redis_url, scale, folder) as scene, open_meter(scene.site.url, redis_url) as meter:
        for part, name in chosen:
            recipe, costs = PARTS[part][0][name], list[Cost]()
            try:
                for _ in range(min(choice.runs or PARTS[part][1], recipe.most_runs)):
                    values = await recipe.prepare(scene)
                    with profile if is_profiled and costs else nullcontext():
                        costs.append(await meter.cost(part, name, recipe, values))
                walked.costs[part][name] = costs
            except Exception as error:
                walked.failures[name] = repr(error)
    if is_profiled:
        pstats.Stats(profile).sort_stats("cumulative").print_stats("stonefall|pydantic|msgspec", 45)
    return walked
