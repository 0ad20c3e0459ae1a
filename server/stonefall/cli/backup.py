"""`stonefall backup` and `stonefall restore`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from stonefall.cli.inputs import fail
from stonefall.cli.operating import DataDir, RedisUrl, on_engine

if TYPE_CHECKING:
    from stonefall.live.engine import Engine

_LINE_EVERY_S = 5


def backup(
    file: Path,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    skip_lost_rounds: Annotated[
        bool, typer.Option("--skip-lost-rounds", help="Leave out rounds that the archive has lost for good.")
    ] = False,
) -> None:
    """Copy all data to a file. The server may go on running."""
    lost = 0

    def count_lost(_: object) -> None:
        nonlocal lost
        lost += 1

    try:
        with _progress("Copying keys") as show:
            count = on_engine(
                data_dir,
                redis_url,
                lambda engine: engine.store.backups.write(
                    file, show, count_lost if skip_lost_rounds else None
                ),
                only_reading=True,
            )
    except OSError as error:
        fail(f"Cannot write {str(file)!r}: {error.strerror}.")
    print(f"Wrote {count:,} keys to {file}.")
    if lost:
        print(f"Rounds left out, because the archive does not have them: {lost:,}.")


def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Delete the data that is there now.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Load a backup. The server may be running."""

    async def load(engine: "Engine") -> int:
        count = await engine.store.backups.restore(file, replace=replace, progress=show)
        # An older backup's replays come with expiries, which could pass before a server is next started.
        await engine.retention.sweep()
        return count

    try:
        with _progress("Restoring keys") as show:
            count = on_engine(data_dir, redis_url, load, create=True)
    except OSError as error:
        fail(f"Cannot read {str(file)!r}: {error.strerror}.")
    print(f"Restored {count:,} keys.")


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[int, int | None], None]]:
    """On standard error: a bar on a terminal, and otherwise a line every few seconds."""
    console, told_at = Console(stderr=True), time.monotonic()
    columns = (TextColumn(doing), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=None)

        def show(done: int, total: int | None) -> None:
            nonlocal told_at
            bar.update(task, completed=done, total=total)
            if not console.is_terminal and time.monotonic() - told_at >= _LINE_EVERY_S:
                told_at = time.monotonic()
                console.print(f"{doing}: {done:,}{f' of {total:,}' if total else ''}")

        yield show
