"""The commands, gathered."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from stonefall.cli.admin import admin
from stonefall.cli.announcing import post_a_test
from stonefall.cli.backup import backup, restore
from stonefall.cli.booklet import booklet
from stonefall.cli.challenges import challenges
from stonefall.cli.check import check
from stonefall.cli.conduct import conduct, remove_name
from stonefall.cli.daily import daily
from stonefall.cli.explain import explain
from stonefall.cli.generate import generate, genres
from stonefall.cli.serve import serve
from stonefall.cli.solve import draw, solve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (serve, check, solve, explain, generate, genres, draw, booklet, backup, restore, remove_name):
    app.command()(command)
admin.command("test-announcement")(post_a_test)
admin.add_typer(conduct)
app.add_typer(admin, name="admin")
app.add_typer(daily, name="daily")
app.add_typer(challenges, name="challenges")
app.add_typer(challenges, name="links", hidden=True)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"stonefall {version('stonefall')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Race pencil puzzles with friends."""
    # Chart files and pictures are UTF-8 whatever the locale, and a title can hold any character.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
