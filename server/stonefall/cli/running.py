"""The life of a server process: settings, greeting, signals."""

import asyncio
import errno
import logging
import resource
import signal
from contextlib import suppress

import uvloop
from rich.console import Console
from yarl import URL

from stonefall.cli.inputs import fail
from stonefall.store.errors import StoreError
from stonefall.web.addresses import is_only_here, shared_origin
from stonefall.web.app import serving
from stonefall.web.settings import Settings

_OPEN_FILES_WANTED = 65_536


def run_server(settings: Settings) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    try:
        uvloop.run(_serve_until_stopped(settings))
    except StoreError as error:
        fail(str(error), status=1)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {settings.port} is in use. Choose another with --port.", status=1)
        fail(f"Cannot serve on {settings.bind_host}, port {settings.port}: {error.strerror}.", status=1)


async def _serve_until_stopped(settings: Settings) -> None:
    async with serving(settings) as runner:
        stop = asyncio.Event()
        for stopper in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # A signal that `nohup` has turned off stays off.
            if stopper != signal.SIGHUP or signal.getsignal(stopper) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(stopper, stop.set)
        _greet(settings, port=runner.addresses[0][1])
        await stop.wait()


def _greet(settings: Settings, port: int) -> None:
    host = "127.0.0.1" if settings.bind_host in ("0.0.0.0", "::") else settings.bind_host
    here = URL.build(scheme="http", host=host, port=port)
    shared = shared_origin(settings, here)
    console = Console(highlight=False, soft_wrap=True)
    console.print(f"[bold]Stonefall[/] is running at [bold cyan]{here}[/]")
    if shared != str(here):
        console.print(f"Friends open [bold cyan]{shared}[/]")
    elif is_only_here(host):
        console.print("Only this computer can reach it. For your home network, add --lan (make run LAN=1).")
    console.print("Press Ctrl-C to stop.")


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES_WANTED)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
