"""Lets a job give up on one part of its work, and keep the rest."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


class OutOfTime(Exception):
    pass


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Raises OutOfTime in the block's Python code. Only for a process's main thread, as in a worker.

    It counts the processor's time, so that a busy machine gets the same result as an idle one.
    """

    def interrupt(*_: object) -> None:
        raise OutOfTime

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
