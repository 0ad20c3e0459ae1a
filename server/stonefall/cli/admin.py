"""`stonefall admin`: the way into the console, its log, and held solves."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from stonefall.cli.inputs import fail, warn
from stonefall.cli.operating import COMMAND_LINE, DataDir, RedisUrl, on_console, settings_from

# Features are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.holds.store import Verdict

Solve = Annotated[str, typer.Argument(help="CODE:ROUND:PLAYER, as `stonefall admin held` prints it.")]

admin = typer.Typer(help="Enter the console, and do its work from here.", no_args_is_help=True)


@admin.command()
def link(
    name: Annotated[str, typer.Option(help="What the log calls whoever opens it.")] = "Operator",
    public_url: Annotated[str | None, typer.Option(help="The site's address.")] = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Print a link that opens the console once."""
    settings = settings_from(public_url=public_url)
    secret = on_console(data_dir, redis_url, lambda console: console.issue_link(COMMAND_LINE, name))
    origin = settings.public_url or f"http://127.0.0.1:{settings.port}"
    print(f"{origin.rstrip('/')}/enter-console#{secret}")
    warn("It works once, within 15 minutes. If the site has another address, pass it as --public-url.")


@admin.command()
def sessions(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List the console's open sessions."""
    for session in on_console(data_dir, redis_url, lambda console: console.sessions.all()):
        print(session.id, f"until {moment_text(session.ends_at)} ", session.name)


@admin.command()
def revoke(
    session: Annotated[str, typer.Argument(help="An id from `stonefall admin sessions`, or `all`.")],
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """End a session. `all` ends every session, and every link that has not been used."""
    if session == "all":
        on_console(data_dir, redis_url, lambda console: console.revoke_all(COMMAND_LINE))
    else:
        on_console(data_dir, redis_url, lambda console: console.revoke(COMMAND_LINE, session))
    print("Revoked.")


@admin.command()
def log(
    lines: Annotated[int, typer.Option(min=1, help="How many of the latest.")] = 100,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Print what operators did, the oldest first."""
    for line in reversed(on_console(data_dir, redis_url, lambda console: console.log.page(most=lines)).lines):
        about = f": {line.player} {line.player_name}" if line.player else ""
        print(moment_text(line.at), f" {line.by}: {line.did}{about}")


@admin.command()
def held(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List the hundred solves that have waited longest for a verdict."""
    for solve in on_console(data_dir, redis_url, lambda console: console.held_solves()).oldest:
        about = f"{solve.time_ms / 1000:.3f} s, {solve.kind} {solve.key}".strip()
        print(f"{solve.code}:{solve.round}:{solve.player}  {about}  {solve.name}\n  {solve.reason}")


@admin.command()
def accept(solve: Solve, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Let a solve into the tables and ratings."""
    _decide(solve, "accepted", data_dir, redis_url)


@admin.command()
def reject(solve: Solve, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Keep a timed or rated solve out of the tables and ratings, whether or not it was held."""
    _decide(solve, "rejected", data_dir, redis_url)


def moment_text(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def _decide(text: str, verdict: "Verdict", data_dir: DataDir, redis_url: RedisUrl) -> None:
    from stonefall.features.holds.store import SolveId

    try:
        solve = SolveId.parse(text)
    except ValueError:
        fail(f"A solve is written as CODE:ROUND:PLAYER, and not {text[:60]!r}.")
    on_console(data_dir, redis_url, lambda console: console.conduct.decide(COMMAND_LINE, solve, verdict))
    print(f"{verdict.capitalize()}.")
