"""`stonefall daily` and `stonefall remove-name`."""

import datetime
import json
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from stonefall.cli.inputs import (
    AuthorOption,
    ChartArgument,
    JsonFlag,
    TitleOption,
    exiting_on_bad_input,
    load_chart,
)
from stonefall.cli.operating import DataDir, RedisUrl, on_engine
from stonefall.setter.solving import verify

# Features are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.daily.schedule import Track
    from stonefall.features.daily.service import Daily

_Result = TypeVar("_Result")

Day = Annotated[str, typer.Argument(metavar="DATE", help="A date, such as 2026-03-31.")]
Player = Annotated[str, typer.Argument(help="An id from `stonefall daily list`, or from /api/rooms/CODE.")]
Variety = Annotated[bool, typer.Option("--variety", help="The daily of the other genres.")]

daily = typer.Typer(help="Look after the daily challenge.", no_args_is_help=True)


@daily.command()
def pin(
    date: Day,
    source: ChartArgument,
    title: TitleOption = None,
    author: AuthorOption = None,
    variety: Variety = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Make a chart the daily for a date that nobody has started."""
    with exiting_on_bad_input():
        chart = verify(load_chart(source).credited(title, author))
    _on_daily(date, variety, data_dir, redis_url, lambda service, track, day: service.pin(track, day, chart))
    print(f"Pinned to {date}.")


@daily.command("list")
def list_results(
    date: Day,
    as_json: JsonFlag = False,
    variety: Variety = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """List a day's results, with the players' ids."""
    rows = _on_daily(
        date, variety, data_dir, redis_url, lambda service, track, day: service.all_results(track, day)
    )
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
    _on_daily(
        date,
        variety,
        data_dir,
        redis_url,
        lambda service, track, day: service.remove_result(track, day, player),
    )
    print("Removed.")


def remove_name(player: Player, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Replace a player's name with "Anonymous" everywhere, and remove their chat."""
    from stonefall.features.players.service import Players

    on_engine(data_dir, redis_url, lambda engine: engine.service(Players).remove_name(player))
    print("Removed.")


def _on_daily(
    date: str,
    variety: bool,
    data_dir: DataDir,
    redis_url: RedisUrl,
    work: Callable[["Daily", "Track", datetime.date], Awaitable[_Result]],
) -> _Result:
    from stonefall.features.daily.calendar import parse_day
    from stonefall.features.daily.service import Daily

    track: Track = "variety" if variety else "daily"
    return on_engine(data_dir, redis_url, lambda engine: work(engine.service(Daily), track, parse_day(date)))
