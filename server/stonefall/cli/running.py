"""The life of a server process: settings, greeting, signals."""

import asyncio
import errno
import logging
import signal
from contextlib import AsyncExitStack

import uvloop
from rich.console import Console
from yarl import URL

from stonefall.app import listen, serving
from stonefall.cli.inputs import fail
from stonefall.cli.logs import start_logging
from stonefall.cli.tuning import tune_process
from stonefall.cli.workers import workers
from stonefall.features.announcements.addresses import require_sound_addresses
from stonefall.settings import BadSetting, Settings
from stonefall.store.errors import StoreError
from stonefall.store.redis.managed import managed_redis
from stonefall.web.addresses import is_only_here, shared_origin
from stonefall.web.branding import read_branding


def run_server(settings: Settings) -> None:
    start_logging(settings.log_format == "json")
    tune_process()
    try:
        uvloop.run(_serve_until_stopped(settings))
    except BadSetting as error:
        fail(str(error))
    except StoreError as error:
        fail(str(error), status=1)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {settings.port} is in use. Choose another with --port.", status=1)
        if error.filename:
            fail(f"Cannot use {error.filename}: {error.strerror}.", status=1)
        fail(f"Cannot serve on {settings.bind_host}, port {settings.port}: {error.strerror}.", status=1)


async def _serve_until_stopped(settings: Settings) -> None:
    # Before Redis or a worker is started, so that a mistake is told once and at once.
    read_branding(settings)
    await require_sound_addresses(settings)
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings))
        port = listener.getsockname()[1]
        url = settings.redis_url or await stack.enter_async_context(managed_redis(settings.data_dir))
        settings = settings.model_copy(update={"redis_url": url})
        if settings.workers > 1:
            await stack.enter_async_context(workers(settings, listener))
        else:
            await stack.enter_async_context(serving(settings, listener))
        stop = asyncio.Event()
        for stopper in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # A signal that `nohup` has turned off stays off.
            if stopper != signal.SIGHUP or signal.getsignal(stopper) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(stopper, stop.set)
        _greet(settings, port)
        await stop.wait()


def _greet(settings: Settings, port: int) -> None:
    host = "127.0.0.1" if settings.bind_host in ("0.0.0.0", "::") else settings.bind_host
    here = URL.build(scheme="http", host=host, port=port)
    shared = shared_origin(settings, here)
    if settings.log_format == "json":
        logging.getLogger(__name__).info("Stonefall is running at %s", here)
        return
    console = Console(highlight=False, soft_wrap=True)
    console.print(f"[bold]Stonefall[/] is running at [bold cyan]{here}[/]")
    if shared != str(here):
        console.print(f"Friends open [bold cyan]{shared}[/]")
    elif is_only_here(host):
        console.print("Only this computer can reach it. For your home network, add --lan (make run LAN=1).")
    console.print("Press Ctrl-C to stop.")
