"""Times acknowledgements while an empty stock of charts is filled, and with no stock."""

import argparse

import uvloop

from bench.load.measure import measure_stonefall

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=40, help="long enough to reach every genre")
    options = parser.parse_args()
    for label, stock, seconds in (("With no stock", "0", 10), ("While refilling", "3", options.seconds)):
        figures = uvloop.run(measure_stonefall(options.racers, seconds, STOCK_SIZE=stock))
        print(
            f"{label}: p99 {figures.ack_p99_ms} ms to acknowledge {figures.racers} racers; "
            f"{figures.lost} lost; {figures.genres_stocked} genres in stock by the end"
        )
