"""`stonefall remove-name`, and the commands of `stonefall admin` for reports, sanctions and the word list."""

import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stonefall.cli.admin import moment_text
from stonefall.cli.inputs import fail
from stonefall.cli.operating import COMMAND_LINE, DataDir, RedisUrl, on_console

# Features are imported only when used, so that the other commands start quickly.
if TYPE_CHECKING:
    from stonefall.features.admin.bodies import PlayerFile
    from stonefall.features.players.sanctions import SanctionKind

Player = Annotated[str, typer.Argument(help="An id from `stonefall admin people` or `reports`.")]
Term = Annotated[str | None, typer.Option("--for", help="Such as 12h, 3d or 2w. Without it, for good.")]
Reason = Annotated[str, typer.Option(help="The player is told it.")]
_HOURS = {"h": 1, "d": 24, "w": 168}

conduct = typer.Typer()


class Action(StrEnum):
    DISMISS = "dismiss"
    REMOVE_NAME = "remove-name"
    DELETE_LINE = "delete-line"
    DELETE_COMMENT = "delete-comment"
    DELETE_SET = "delete-set"
    REJECT = "reject"


class Kind(StrEnum):
    BAN = "ban"
    MUTE = "mute"
    LOCK = "lock"
    DISQUALIFICATION = "disqualification"


@conduct.command()
def reports(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List the hundred oldest open reports."""
    for each in on_console(data_dir, redis_url, lambda console: console.conduct.reports()).oldest:
        report, evidence = each.report, each.report.evidence
        reasons = ", ".join(f"{reason} ({count})" for reason, count in report.reasons.items())
        what = evidence.text or f"{(evidence.time_ms or 0) / 1000:.3f} s in {evidence.code}:{evidence.round}"
        print(f"{report.id}  {reasons}  {_described(each.about)}\n  {evidence.kind}: {what}")


@conduct.command()
def settle(
    report: Annotated[str, typer.Argument(help="An id from `stonefall admin reports`.")],
    action: Action,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Act on a report, and close it."""
    on_console(
        data_dir, redis_url, lambda console: console.conduct.settle_report(COMMAND_LINE, report, action.value)
    )
    print("Closed.")


@conduct.command()
def people(
    text: Annotated[str | None, typer.Argument(help="An id, or part of a name.")] = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Find players. With no text, list those who are under a sanction."""
    for file in on_console(
        data_dir,
        redis_url,
        lambda console: console.conduct.find(text) if text else console.conduct.sanctioned(),
    ):
        print(_described(file))


@conduct.command()
def ban(
    player: Player,
    term: Term = None,
    reason: Reason = "",
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Keep a player from playing, and hide their name. Their places stand."""
    _impose(player, "ban", term, data_dir, redis_url, reason=reason)
    print("Banned.")


@conduct.command()
def disqualify(player: Player, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Take a player out of every table. Each table that this changes says so."""
    _impose(player, "disqualification", None, data_dir, redis_url)
    print("Disqualified.")


@conduct.command()
def mute(
    player: Player,
    term: Term = None,
    reason: Reason = "",
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Keep a player from chatting."""
    _impose(player, "mute", term, data_dir, redis_url, reason=reason)
    print("Muted.")


@conduct.command()
def lock(
    player: Player,
    term: Term = None,
    anonymous: Annotated[bool, typer.Option("--anonymous", help="Remove the name too.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Keep a player from changing their name."""
    _impose(player, "lock", term, data_dir, redis_url, anonymous=anonymous)
    print("Locked.")


@conduct.command()
def lift(kind: Kind, player: Player, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """End a ban, a mute, a lock or a disqualification."""
    on_console(data_dir, redis_url, lambda console: console.conduct.lift(COMMAND_LINE, player, kind.value))
    print("Lifted.")


@conduct.command()
def words(file: Path) -> None:
    """Print the entries of a word list, as a server would read them."""
    from stonefall.features.moderation.words import entries_in
    from stonefall.settings import word_list_text

    try:
        print(*entries_in(word_list_text(file)), sep="\n")
    except ValueError as error:
        fail(f"That is no word list: {error}.")


def remove_name(
    player: Annotated[
        str, typer.Argument(help="An id from `stonefall daily list`, or from /api/rooms/CODE.")
    ],
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Replace a player's name with "Anonymous" everywhere, and remove their chat."""
    on_console(data_dir, redis_url, lambda console: console.conduct.remove_name(COMMAND_LINE, player))
    print("Removed.")


def _impose(
    player: str,
    kind: "SanctionKind",
    term: str | None,
    data_dir: DataDir,
    redis_url: RedisUrl,
    reason: str = "",
    anonymous: bool = False,
) -> None:
    from stonefall.features.admin.bodies import MOST_HOURS, NewSanction

    hours = None
    if term is not None:
        parts = re.fullmatch(r"([0-9]{1,6}) ?(h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)", term.strip().lower())
        hours = int(parts[1]) * _HOURS[parts[2][0]] if parts else 0
        if not 1 <= hours <= MOST_HOURS:
            fail(f"Give from an hour to ten years, such as 12h, 3d or 2w, and not {term[:40]!r}.")
    wanted = NewSanction(kind=kind, hours=hours, reason=reason, anonymous=anonymous)
    on_console(data_dir, redis_url, lambda console: console.conduct.impose(COMMAND_LINE, player, wanted))


def _described(file: "PlayerFile") -> str:
    terms = (
        f"  [{each.kind} {f'until {moment_text(each.until)}' if each.until else 'for good'}]"
        for each in file.sanctions
    )
    return f"{file.player} {file.name or ''}{''.join(terms)}"
