"""Measures the director of the stage: python -m tests.support.stage_figures [SEED]."""

import sys

from stonefall.genres import GENRES
from tests.support.staged_races import StagedRace, cuts_a_minute, mean_boards, races_in, watch


def report(name: str, races: list[StagedRace]) -> None:
    wins = [race.lead_in_ms() for race in races]
    finishes = [race.lead_in_ms(place) for race in races for place in range(len(race.finishes))]
    print(
        f"{name:14} wins seen {sum(ms >= 5000 for ms in wins)} of {len(wins)}, "
        f"finishes {sum(ms >= 5000 for ms in finishes)} of {len(finishes)}, "
        f"least lead-in {min(wins) / 1000:.1f} s, {cuts_a_minute(races):.1f} cuts a minute, "
        f"{mean_boards(races):.1f} boards",
        flush=True,
    )


def main(seed: str = "figures") -> None:
    everything = []
    for genre in GENRES:
        races = watch(races_in(genre, seed, charts=(0, 2, 4, -1)))
        report(genre, races)
        everything += [StagedRace([], race.finishes, race.shots) for race in races]
    report("All", everything)
    report("Won in 60 s", [race for race in everything if race.finishes[0][0] < 60_000])


if __name__ == "__main__":
    main(*sys.argv[1:])
