"""What `/metrics` reports."""

import asyncio
import os
import time

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

_LAG_PROBE_S = 0.25
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

ROOMS = Gauge("stonefall_rooms", "Rooms open", multiprocess_mode="livesum")
SOCKETS = Gauge("stonefall_sockets", "WebSockets connected", multiprocess_mode="livesum")
STROKES = Counter("stonefall_strokes", "Strokes stored")
COMMIT_SECONDS = Histogram("stonefall_commit_seconds", "Time to store a batch of events", buckets=_BUCKETS)
LOOP_LAG = Histogram("stonefall_loop_lag_seconds", "How late the event loop runs a timer", buckets=_BUCKETS)


async def watch_loop() -> None:
    while True:
        began = time.monotonic()
        await asyncio.sleep(_LAG_PROBE_S)
        LOOP_LAG.observe(max(0, time.monotonic() - began - _LAG_PROBE_S))


def report() -> bytes:
    """With several workers, any one of them reports the sum."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
