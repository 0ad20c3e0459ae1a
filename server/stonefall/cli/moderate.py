"""`stonefall daily` and `stonefall remove-name`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from stonefall.cli.inputs import ChartArgument, JsonFlag, exiting_on_bad_input, fail, load_chart
from stonefall.cli.operating import DataDir, RedisUrl, on_store
from stonefall.features.daily.calendar import day_at, parse_day
from stonefall.genres import MAIN_GENRE
from stonefall.race.refusal import Refusal
from stonefall.setter.solving import verify
from stonefall.setter.tracks import Track

if TYPE_CHECKING:
    from stonefall.store.store import Store

Day = Annotated[str, typer.Argument(metavar="DATE", help="A UTC date, such as 2026-03-31.")]
Player = Annotated[str, typer.Argument(help="An id from `stonefall daily list`, or from /api/rooms/CODE.")]
Variety = Annotated[bool, typer.Option("--variety", help="The daily of the other genres.")]

daily = typer.Typer(help="Look after the daily challenge.", no_args_is_help=True)


@daily.command()
def pin(
    date: Day,
    source: ChartArgument,
    variety: Variety = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Make a chart the daily for a date that nobody has started."""
    with exiting_on_bad_input():
        chart = verify(load_chart(source))
    if chart.answer is None:
        fail("This chart has more than one solution, and a daily needs exactly one.")
    if (chart.genre != MAIN_GENRE.id) != variety:
        fail(
            f"The daily is for {MAIN_GENRE.name}, and the one that --variety chooses is for the other genres."
        )

    async def work(store: "Store") -> None:
        day = parse_day(date)
        if day < day_at(store.clock.now()) or await store.dailies[_track(variety)].has_begun(day):
            raise Refusal("wrong-phase", f"The daily for {day} is past, or someone has already started it.")
        await store.dailies[_track(variety)].offer(day, chart, pin=True)

    on_store(data_dir, redis_url, work)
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

    async def work(store: "Store") -> list[tuple[str, int, str | None]]:
        ranked = await store.dailies[_track(variety)].ranked(parse_day(date), 0, -1)
        return [(player, time_ms, await store.players.name(player)) for player, time_ms in ranked]

    rows = on_store(data_dir, redis_url, work)
    if as_json:
        print(
            json.dumps(
                [{"player": player, "time_ms": time_ms, "name": name} for player, time_ms, name in rows]
            )
        )
        return
    for player, time_ms, name in rows:
        print(f"{player} {time_ms / 1000:10.3f} s  {name or ''}")


@daily.command()
def remove(
    date: Day, player: Player, variety: Variety = False, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Take a result off a day's leaderboard, and out of the player's streak."""
    from stonefall.features.daily.service import daily_solo

    async def work(store: "Store") -> None:
        day = parse_day(date)
        if not await store.dailies[_track(variety)].strike(day, player):
            raise Refusal("not-found", f"Player {player!r} has no result on {day}.")
        await store.players.strike_record(player, daily_solo(_track(variety), day).occasion)

    on_store(data_dir, redis_url, work)
    print("Removed.")


def remove_name(player: Player, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Replace a player's name with "Anonymous" everywhere, and remove their chat."""
    from stonefall.features.players import erasure

    async def work(store: "Store") -> None:
        if await store.players.name(player) is None:
            raise Refusal(
                "not-found",
                f"No named player has the id {player!r}. Ids are in the results at /api/rooms/CODE.",
            )
        await erasure.remove_name(store, player)

    on_store(data_dir, redis_url, work)
    print("Removed.")


def _track(variety: bool) -> Track:
    return "variety" if variety else "daily"
