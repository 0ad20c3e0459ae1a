"""`stonefall daily`."""

import datetime
import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from stonefall.cli.inputs import (
    AuthorOption,
    ChartArgument,
    JsonFlag,
    TitleOption,
    exiting_on_bad_input,
    fail,
    load_chart,
    load_text,
)
from stonefall.cli.operating import COMMAND_LINE, DataDir, RedisUrl, on_console, on_engine
from stonefall.race.refusal import Refusal
from stonefall.setter.solving import verify

# Features are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.daily.schedule import Track

Day = Annotated[str, typer.Argument(metavar="DATE", help="A date, such as 2026-03-31.")]
Player = Annotated[str, typer.Argument(help="An id from `stonefall daily list`, or from /api/rooms/CODE.")]
Variety = Annotated[bool, typer.Option("--variety", help="The daily of the other genres.")]
EvenIfSeen = Annotated[bool, typer.Option("--even-if-seen", help="Also pin a chart that players have had.")]

_SET_ADDRESS = re.compile(r"https?://[^/]+/set/(?P<id>\w+)/?([?#].*)?")

daily = typer.Typer(help="Look after the daily challenge.", no_args_is_help=True)


@daily.command()
def pin(
    date: Day,
    source: ChartArgument,
    title: TitleOption = None,
    author: AuthorOption = None,
    even_if_seen: EvenIfSeen = False,
    variety: Variety = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Make a chart that no player has had the daily for a date that nobody has started."""
    with exiting_on_bad_input():
        chart = verify(load_chart(source).credited(title, author))
    track, day = _daily_on(date, variety)
    on_console(
        data_dir,
        redis_url,
        lambda console: console.calendar.pin(COMMAND_LINE, track, day, chart, even_if_seen),
    )
    print(f"Pinned to {date}.")


@daily.command()
def pin_batch(
    source: Annotated[
        str, typer.Argument(metavar="FILE", help="Links or charts, a set's address, or - for standard input.")
    ],
    first: Annotated[str | None, typer.Option(help="The first date. By default, tomorrow.")] = None,
    author: AuthorOption = None,
    even_if_seen: EvenIfSeen = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Pin each chart to the next free day of the daily for its genre. If one is bad, none is pinned."""
    from stonefall.features.admin.bodies import DailyBatch

    in_set = _SET_ADDRESS.fullmatch(source.strip())
    if in_set and author:
        fail("A set's charts keep their own authors, so leave out --author.")
    with exiting_on_bad_input():
        batch = DailyBatch(
            text="" if in_set else load_text(source),
            first=_parsed(first) if first else None,
            author=author,
            even_if_seen=even_if_seen,
        )
    pinned = on_console(
        data_dir,
        redis_url,
        lambda console: (
            console.calendar.pin_set(COMMAND_LINE, None, in_set["id"], batch)
            if in_set
            else console.calendar.pin_batch(COMMAND_LINE, None, batch)
        ),
    )
    for each in pinned.charts:
        if each.is_new:
            print(each.date, each.track, "pinned")
    for why in pinned.skipped:
        print(why)


@daily.command()
def unpin(date: Day, variety: Variety = False, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Give a date that nobody has started a generated chart again."""
    track, day = _daily_on(date, variety)
    on_console(data_dir, redis_url, lambda console: console.calendar.unpin(COMMAND_LINE, track, day))
    print("Unpinned.")


@daily.command("list")
def list_results(
    date: Day,
    as_json: JsonFlag = False,
    variety: Variety = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """List a day's results, with the players' ids."""
    from stonefall.features.daily.service import Daily

    track, day = _daily_on(date, variety)
    rows = on_engine(data_dir, redis_url, lambda engine: engine.service(Daily).all_results(track, day))
    print_times(rows, as_json)


def print_times(rows: list[tuple[str, int, str | None]], as_json: bool) -> None:
    if as_json:
        print(json.dumps([dict(zip(("player", "time_ms", "name"), row, strict=True)) for row in rows]))
        return
    for player, time_ms, name in rows:
        print(f"{player} {time_ms / 1000:10.3f} s  {name or ''}")


@daily.command()
def remove(
    date: Day, player: Player, variety: Variety = False, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Take a result off a day's leaderboard, and out of the player's streak."""
    track, day = _daily_on(date, variety)
    on_console(
        data_dir, redis_url, lambda console: console.calendar.remove_result(COMMAND_LINE, track, day, player)
    )
    print("Removed.")


def _daily_on(date: str, variety: bool) -> tuple["Track", datetime.date]:
    return "variety" if variety else "daily", _parsed(date)


def _parsed(date: str) -> datetime.date:
    from stonefall.features.daily.calendar import parse_day

    try:
        return parse_day(date)
    except Refusal as refusal:
        fail(refusal.message)
