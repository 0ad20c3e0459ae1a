"""The host's choice of chart."""

from stonefall.genres import MAIN_GENRE, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.state import Billing, Caveat, Order, Pick, Source
from stonefall.setter.generating import check_request


def fresh_pick(genre_id: str | None = None, size: str | None = None, difficulty: str | None = None) -> Pick:
    genre = genre_named(genre_id) if genre_id else MAIN_GENRE
    if size is not None and size not in genre.sizes:
        raise ChartError(f"{genre.name} comes in these sizes: {', '.join(genre.sizes)}.")
    size = size or genre.default_size
    difficulty = difficulty or genre.difficulties(size)[0]
    check_request(genre.id, size, difficulty)
    return Pick(Billing("fresh", genre.id, size, difficulty))


def fixed_pick(source: Source, chart: Chart, caveat: Caveat | None = None) -> Pick:
    return Pick(Billing(source, chart.genre, chart.size, chart.difficulty, caveat), chart)


def pick_after(last: Pick) -> Pick:
    """Everyone has now seen the chart, so the next round gets a fresh one like it."""
    genre, size = genre_named(last.billing.genre), last.billing.size
    return fresh_pick(genre.id, size if size in genre.sizes else None, last.billing.difficulty)


def order_of(billed: Billing | Chart) -> Order:
    return Order(billed.genre, billed.size, billed.difficulty or "")
