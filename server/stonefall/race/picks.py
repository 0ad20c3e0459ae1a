"""The host's choice of chart."""

from dataclasses import replace

from stonefall.genres import GENRES, MAIN_GENRE, check_request, genre_named
from stonefall.puzzle.chart import Chart, ChartError, name_of_size
from stonefall.race.state.pick import Billing, Caveat, Credits, Order, Pick, Source


def fresh_pick(genre_id: str | None = None, size: str | None = None, difficulty: str | None = None) -> Pick:
    genre = genre_named(genre_id) if genre_id else MAIN_GENRE
    if size is not None and size not in genre.sizes:
        raise ChartError(f"{genre.name} comes in these sizes: {', '.join(genre.sizes)}.")
    size = size or genre.default_size
    difficulty = difficulty or genre.difficulties(size)[0]
    check_request(genre.id, size, difficulty)
    return Pick(Billing("fresh", genre.id, size, difficulty))


def fixed_pick(source: Source, chart: Chart, caveat: Caveat | None = None) -> Pick:
    billing = Billing(source, chart.genre, chart.size_name, chart.difficulty, caveat)
    # Whoever knew which built-in chart is coming could go and solve it first.
    return Pick(billing if source == "collection" else with_credits(billing, chart), chart)


def with_credits(billing: Billing, named: Chart | Credits) -> Billing:
    if (billing.title, billing.author) == (named.title, named.author):
        return billing
    return replace(billing, title=named.title, author=named.author)


def billing_of(pick: Pick, raced: Chart | None) -> Billing:
    """`raced` is the chart, from the start on. Before that, a title could be looked up."""
    if pick.credits:
        return with_credits(pick.billing, pick.credits if raced else replace(pick.credits, title=None))
    return with_credits(pick.billing, raced) if raced and (raced.title or raced.author) else pick.billing


def credited(chart: Chart, billing: Billing, typed: Credits | None = None) -> Chart:
    """With the title and the author that were kept apart from it."""
    named = typed or billing
    return chart.credited(named.title, named.author)


def pick_after(last: Pick, rotate: bool) -> Pick:
    """Everyone has now seen the chart, so the next round gets a fresh one, as like it as is on offer."""
    ids = list(GENRES)
    genre = GENRES[ids[(ids.index(last.billing.genre) + rotate) % len(ids)]]
    size = last.billing.size if last.billing.size in genre.sizes else genre.default_size
    grade = last.billing.difficulty if last.billing.difficulty in genre.difficulties(size) else None
    return fresh_pick(genre.id, size, grade)


def order_of(billed: Billing | Chart) -> Order:
    return Order(billed.genre, name_of_size(billed.size), billed.difficulty or "")
