"""The host's choice of chart."""

from dataclasses import replace

from stonefall.genres import GENRES, MAIN_GENRE, check_request, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.race.state.pick import Billing, Caveat, Order, Pick, Source


def fresh_pick(genre_id: str | None = None, size: str | None = None, difficulty: str | None = None) -> Pick:
    genre = genre_named(genre_id) if genre_id else MAIN_GENRE
    if size is not None and size not in genre.sizes:
        raise ChartError(f"{genre.name} comes in these sizes: {', '.join(genre.sizes)}.")
    size = size or genre.default_size
    difficulty = difficulty or genre.difficulties(size)[0]
    check_request(genre.id, size, difficulty)
    return Pick(Billing("fresh", genre.id, size, difficulty))


def fixed_pick(source: Source, chart: Chart, caveat: Caveat | None = None) -> Pick:
    billing = Billing(source, chart.genre, chart.size, chart.difficulty, caveat)
    # Whoever knew which built-in chart is coming could go and solve it first.
    return Pick(billing if source == "collection" else with_credits(billing, chart), chart)


def with_credits(billing: Billing, chart: Chart) -> Billing:
    if (billing.title, billing.author) == (chart.title, chart.author):
        return billing
    return replace(billing, title=chart.title, author=chart.author)


def pick_after(last: Pick, rotate: bool) -> Pick:
    """Everyone has now seen the chart, so the next round gets a fresh one, as like it as is on offer."""
    ids = list(GENRES)
    genre = GENRES[ids[(ids.index(last.billing.genre) + rotate) % len(ids)]]
    size = last.billing.size if last.billing.size in genre.sizes else genre.default_size
    grade = last.billing.difficulty if last.billing.difficulty in genre.difficulties(size) else None
    return fresh_pick(genre.id, size, grade)


def order_of(billed: Billing | Chart) -> Order:
    return Order(billed.genre, billed.size, billed.difficulty or "")
