"""Plays the standard load against the relay and then Stonefall, and prints one line of JSON."""

import argparse
import json
from dataclasses import asdict

import uvloop

from bench.load.measure import measure_relay, measure_stonefall
from stonefall.genres import GENRES, MAIN_GENRE

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--racers", type=int, default=1000)
parser.add_argument("--seconds", type=float, default=10)
parser.add_argument("--spectators", type=int, default=0, help="in the first room")
parser.add_argument("--genre", choices=GENRES, default=MAIN_GENRE.id)
options = parser.parse_args()

# Half before and half after, since a shared machine changes speed.
relay_us = uvloop.run(measure_relay(options.racers, options.seconds / 2))
figures = uvloop.run(measure_stonefall(options.racers, options.seconds, options.spectators, options.genre))
relay_us = round((relay_us + uvloop.run(measure_relay(options.racers, options.seconds / 2))) / 2, 1)
print(
    json.dumps(
        {"cpu_ratio": round(figures.cpu_us / relay_us, 2), **asdict(figures), "relay_cpu_us": relay_us}
    )
)
