"""Finds the most racers that one core holds, in steps of 400. Each figure is the median of several runs."""

import argparse
import statistics
from itertools import count

import uvloop

from bench.load.measure import measure_stonefall

_ACK_MS, _RIVAL_MS, _STEP = 50, 200, 400

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=int, default=1600, help="racers")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    for racers in count(options.start, _STEP):
        runs = [uvloop.run(measure_stonefall(racers, options.seconds)) for _ in range(options.runs)]
        ack_ms = statistics.median(run.ack_p99_ms for run in runs)
        rival_ms = statistics.median(run.rival_p99_ms for run in runs)
        cpu_us, lost = statistics.median(run.cpu_us for run in runs), sum(run.lost for run in runs)
        print(
            f"{racers} racers: p99 {ack_ms} ms to acknowledge, {rival_ms} ms to reach rivals; "
            f"{cpu_us} µs a stroke; {lost} lost",
            flush=True,
        )
        if lost or ack_ms > _ACK_MS or rival_ms > _RIVAL_MS:
            break
