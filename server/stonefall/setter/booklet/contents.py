"""What goes into a booklet."""

from dataclasses import dataclass
from typing import Literal

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart

Paper = Literal["a4", "letter"]
MOST_CHARTS = 500
LONGEST_IN_QR = 858
"""In bytes. That is version 20, which is 41 mm wide in modules that a phone can still read."""


@dataclass(frozen=True, slots=True)
class Entry:
    chart: Chart
    """Verified, so it lacks an answer only if it has several."""
    link: str | None
    """Where it can be played."""


@dataclass(frozen=True, slots=True)
class Booklet:
    entries: tuple[Entry, ...]
    paper: Paper
    title: str | None = None
    author: str | None = None
    link: str | None = None
    """The page of the whole set."""

    @property
    def heading(self) -> str:
        """Its title, or else its one chart's, or else what it holds."""
        first, *others = (entry.chart for entry in self.entries)
        if title := self.title or (None if others else first.title):
            return title
        is_mixed = any(chart.genre != first.genre for chart in others)
        return "Pencil puzzles" if is_mixed else genre_named(first.genre).name

    def users_words(self) -> str:
        credits = (text for entry in self.entries for text in (entry.chart.title, entry.chart.author))
        return " ".join(filter(None, (self.title, self.author, self.link, *credits)))
