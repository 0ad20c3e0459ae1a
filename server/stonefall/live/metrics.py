"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("stonefall_rooms", "Rooms open in this process")
SOCKETS = Gauge("stonefall_sockets", "WebSockets connected to this process")
STROKES = Counter("stonefall_strokes", "Strokes that this process stored")
COMMIT_SECONDS = Histogram(
    "stonefall_commit_seconds",
    "Time to store a batch of events",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
