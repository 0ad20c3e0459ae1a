"""`stonefall backup` and `stonefall restore`."""

from pathlib import Path
from typing import Annotated

import typer

from stonefall.cli.inputs import fail
from stonefall.cli.operating import DataDir, RedisUrl, on_engine


def backup(file: Path, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Copy all data to a file. The server may go on running."""
    try:
        count = on_engine(data_dir, redis_url, lambda engine: engine.store.backups.write(file))
    except OSError as error:
        fail(f"Cannot write {str(file)!r}: {error.strerror}.")
    print(f"Wrote {count:,} keys to {file}.")


def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Delete the data that is there now.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Load a backup. The server may be running."""
    try:
        count = on_engine(
            data_dir,
            redis_url,
            lambda engine: engine.store.backups.restore(file, replace=replace),
            create=True,
        )
    except OSError as error:
        fail(f"Cannot read {str(file)!r}: {error.strerror}.")
    print(f"Restored {count:,} keys.")
