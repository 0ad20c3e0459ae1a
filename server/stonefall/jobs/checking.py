"""The editor's jobs. They share a module, and so share workers."""

import gzip

from stonefall.jobs.forking import is_wanted
from stonefall.puzzle.chart import Chart
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.feedback.report import Feedback
from stonefall.setter.reading import read_upload
from stonefall.setter.solving import for_seconds

Remarks = dict[str, str | None]
"""The fields of `Feedback` that the server fills in."""


def read(text: str, max_cells: int) -> tuple[Chart, str | None]:
    return read_upload(text, max_cells)


def check(chart: Chart, remarks: Remarks, limit_s: float, brief: bool) -> bytes:
    in_time = for_seconds(limit_s)
    return encoded(feedback_on(chart, lambda: in_time() and is_wanted(), brief), remarks)


def encoded(feedback: Feedback, remarks: Remarks) -> bytes:
    """As compressed JSON, since a long path would take the event loop too long."""
    return gzip.compress(feedback.model_copy(update=remarks).model_dump_json().encode(), 5)
