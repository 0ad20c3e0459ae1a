"""Stand-ins for `doubts_in` that go wrong inside a real worker."""

import os
import signal
from unittest.mock import patch

from stonefall.live.afterwards.judging import doubts_in


def dying(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def hanging(*_):
    signal.pause()


def dying_when_it_reasons(record, chart, players, reasoning_s, par):
    return dying() if reasoning_s else doubts_in(record, chart, players, reasoning_s, par)


def reasoning_for_ever(*arguments):
    def spin(*_):
        while True:
            yield from ()

    with patch("stonefall.setter.plausibility._Run.reasoned_doubts", spin):
        return doubts_in(*arguments)
