"""The worker's side of `workers`. Apart, so that a worker imports little."""

import math
import os
import signal
from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_LOW_PRIORITY = 10


def run_job(time_limit_s: float, job: Callable[..., _Result], arguments: tuple[Any, ...]) -> _Result:
    # Races come first.
    os.nice(max(0, _LOW_PRIORITY - os.nice(0)))
    # If the server is killed, nobody is left to enforce the limit but the worker itself.
    signal.alarm(math.ceil(time_limit_s) + 5)
    try:
        return job(*arguments)
    finally:
        signal.alarm(0)
