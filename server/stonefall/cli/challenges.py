"""`stonefall challenges`."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from stonefall.cli.daily import print_times
from stonefall.cli.inputs import JsonFlag
from stonefall.cli.operating import COMMAND_LINE, DataDir, RedisUrl, on_console, on_engine

# Features are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.challenges.service import Challenges

_Result = TypeVar("_Result")


def _id_in(link: str) -> str:
    return re.split("[?#]", link.strip())[0].rstrip("/").rpartition("/")[2]


Link = Annotated[str, typer.Argument(help="A challenge's address, or the id at its end.", callback=_id_in)]
Player = Annotated[str, typer.Argument(help="An id from `stonefall challenges times`.")]

challenges = typer.Typer(help="Look after the challenges that players have made.", no_args_is_help=True)


@challenges.command("list")
def list_all(as_json: JsonFlag = False, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List every challenge with its maker's id, the oldest first."""
    found = _on_challenges(data_dir, redis_url, lambda service: service.lists.everyones())
    if as_json:
        print(json.dumps([listing.model_dump(mode="json") | {"maker": maker} for listing, maker in found]))
        return
    for listing, maker in found:
        chart = listing.chart
        about = filter(None, (chart.genre, chart.size, chart.title, chart.author and f"by {chart.author}"))
        print(listing.id, maker or "-", f"{listing.solvers:6} solved ", *about)


@challenges.command()
def times(
    link: Link,
    revision: Annotated[
        int | None, typer.Option(min=1, help="Of a corrected chart. By default, the latest.")
    ] = None,
    as_json: JsonFlag = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """List a challenge's times, with the players' ids."""
    print_times(
        _on_challenges(data_dir, redis_url, lambda service: service.all_times(link, revision)), as_json
    )


@challenges.command()
def remove(link: Link, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Remove a challenge and its table of times."""
    on_console(data_dir, redis_url, lambda console: console.remove_challenge(COMMAND_LINE, link))
    print("Removed.")


@challenges.command()
def remove_time(link: Link, player: Player, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Take one player's time off a challenge's table."""
    on_console(data_dir, redis_url, lambda console: console.remove_challenge_time(COMMAND_LINE, link, player))
    print("Removed.")


def _on_challenges(
    data_dir: DataDir, redis_url: RedisUrl, work: Callable[["Challenges"], Awaitable[_Result]]
) -> _Result:
    from stonefall.features.challenges.service import Challenges

    return on_engine(data_dir, redis_url, lambda engine: work(engine.service(Challenges)))
