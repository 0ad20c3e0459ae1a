"""`stonefall serve`."""

import sys
from typing import Annotated

import typer

from stonefall.cli.inputs import fail
from stonefall.cli.operating import DataDir, RedisUrl, settings_from


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(help="0 takes any free port.", show_default="8000")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let devices on your home network in.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
    public_url: Annotated[str | None, typer.Option(help="The address in shared links.")] = None,
    workers: Annotated[int | None, typer.Option(help="Server processes to run.", show_default="1")] = None,
) -> None:
    """Run the server. Each flag is also a variable, such as STONEFALL_PORT."""
    if sys.platform == "win32":
        fail("The server does not run on Windows itself. Run it in WSL.")
    # Imported here, so that the other commands start without loading the server.
    from stonefall.cli.running import run_server

    run_server(
        settings_from(
            host=host,
            port=port,
            lan=lan or None,
            data_dir=data_dir,
            redis_url=redis_url,
            public_url=public_url,
            workers=workers,
        )
    )
