"""What the host has chosen, apart from the chart."""

from dataclasses import dataclass
from typing import Literal

Visibility = Literal["live", "delayed", "after", "open"]


@dataclass(frozen=True, slots=True)
class Options:
    time_limit_s: int = 600
    visibility: Visibility = "live"
    delay_s: int = 30
    public: bool = False
    rated: bool = False
    rounds: int = 1
    rotate: bool = False
