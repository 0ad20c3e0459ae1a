"""The host's choice of chart."""

from stonefall.genres import MAIN_GENRE, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.state import Billing, Pick, Source


def random_pick(genre_id: str | None = None, size: str | None = None) -> Pick:
    genre = genre_named(genre_id) if genre_id else MAIN_GENRE
    if size is not None and size not in genre.sizes:
        raise ChartError(f"{genre.name} comes in these sizes: {', '.join(genre.sizes)}.")
    return Pick(Billing("random", genre.id, size or genre.default_size, None))


def fixed_pick(source: Source, chart: Chart) -> Pick:
    return Pick(Billing(source, chart.genre, chart.size, chart.difficulty), chart)


def pick_after(last: Pick) -> Pick:
    """Everyone has now seen the chart, so the next round gets another like it."""
    genre, size = genre_named(last.billing.genre), last.billing.size
    return random_pick(genre.id, size if size in genre.sizes else None)
