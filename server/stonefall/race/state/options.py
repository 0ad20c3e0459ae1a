"""What the host has chosen, apart from the chart."""

from dataclasses import dataclass
from typing import Literal

Visibility = Literal["chosen", "live", "delayed", "after", "open"]
TeamMode = Literal["off", "shared", "scored"]

MOST_TEAMS = 8
MOST_BOTS = 8
BOT_LEVELS = 5


@dataclass(frozen=True, slots=True)
class Options:
    """These defaults are what stored rooms mean by a missing field. A new room starts from `USUAL`."""

    time_limit_s: int = 600
    visibility: Visibility = "live"
    delay_s: int = 30
    public: bool = False
    rated: bool = False
    rounds: int = 1
    rotate: bool = False
    bots: tuple[int, ...] = ()
    """The level of each computer opponent."""
    teams: TeamMode = "off"
    aids: bool = True
    chat: bool = True
    last_stretch: bool = False
    """Unless the race is rated, the first person's finish brings its deadline forward."""


USUAL = Options(visibility="chosen")
