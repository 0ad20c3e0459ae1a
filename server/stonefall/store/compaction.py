"""The work of sealing and replaying, from bytes to bytes. It runs in a worker, and so imports little."""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

import msgspec
from pydantic import TypeAdapter

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Changes, with_changes
from stonefall.puzzle.progress import CellNeeds
from stonefall.race.events import Ended, Event, Resumed, Started
from stonefall.race.record.replay import moves_of, replay_of
from stonefall.race.record.sealed import RoundSealer, SealedRound, SealedRun
from stonefall.race.record.shortening import shortened
from stonefall.race.state.feed import Tally
from stonefall.race.state.origin import Solo
from stonefall.race.state.packing import unpacked
from stonefall.race.state.results import Outcome, Result
from stonefall.store import codec

_SEALED = TypeAdapter(SealedRound)
_EVENTS_A_CHUNK = 200
_LONGEST_LAST_STALL_MS = 600_000
"""Of a game that was left open. After that, nobody was thinking about it."""


class RawLog(NamedTuple):
    batches: Sequence[bytes]
    charts: Mapping[str, Chart]
    """Those that its checkpoint names."""

    def events(self) -> Iterator[Event]:
        opening = codec.unpack_checkpoint(self.batches[0])
        for chunk in opening.chunks if opening else ():
            yield from codec.unpack_chunk(chunk, self.charts)
        for batch in self.batches:
            yield from codec.unpack_events(batch)


class Compacted(NamedTuple):
    records: Mapping[int, bytes]
    """Each round that ended in the log, sealed."""
    results: Sequence[Outcome]
    """Of those rounds, unless the room is a solo game."""
    charts: Mapping[str, Chart]
    """Every chart that was raced, by id."""
    chunks: tuple[bytes, ...]
    chunk_chart_ids: tuple[str, ...]
    solo_player: str | None
    erased: Mapping[str, int]
    erases: bool
    again_at: int | None


def compact(log: RawLog, now: int) -> Compacted:
    short = shortened(log.events(), now)
    room = short.room
    ended = [outcome for outcome in room.outcomes if outcome.chart]
    needed = {chart.content_id(): chart for chart in _raced_in(short.events)}
    charts = needed | {outcome.chart.content_id(): outcome.chart for outcome in ended if outcome.chart}
    return Compacted(
        records={sealed.outcome.round: _pack(sealed) for sealed in short.rounds},
        results=[] if room.solo else [outcome.sealed() for outcome in ended],
        charts=charts,
        chunks=tuple(
            codec.pack_chunk(short.events[first : first + _EVENTS_A_CHUNK], needed)
            for first in range(0, len(short.events), _EVENTS_A_CHUNK)
        ),
        chunk_chart_ids=tuple(needed),
        solo_player=next(iter(room.members)) if room.solo else None,
        erased=room.erased,
        erases=short.erases,
        again_at=short.again_at,
    )


def seal_round(log: RawLog, round_number: int) -> bytes | None:
    """None if the round is not in the log."""
    rounds = filter(None, map(RoundSealer().take, log.events()))
    return next((_pack(sealed) for sealed in rounds if sealed.outcome.round == round_number), None)


def seal_so_far(log: RawLog, now: int) -> tuple[bytes, Outcome] | None:
    """A solo game that has not ended, as if it had when its player was last there. None if it has ended."""
    sealer, seen_at = RoundSealer(), 0
    for event in log.events():
        sealer.take(event)
        seen_at = max(seen_at, event.at)
    room = sealer.room
    if not (room and room.solo and room.race) or room.race.ended_at is not None:
        return None
    ((player, seat),) = room.race.seats.items()
    moved_at = max(seat.active_at or 0, room.race.starts_at)
    sealed = sealer.take(
        Ended(min(max(seen_at, now * room.online(player)), moved_at + _LONGEST_LAST_STALL_MS))
    )
    assert sealed is not None
    results = tuple(replace(result, status="solving", reason=None) for result in sealed.outcome.results)
    outcome = replace(sealed.outcome, results=results)
    return _pack(replace(sealed, outcome=outcome)), outcome


def unpack_round(record: bytes) -> SealedRound:
    return codec.unpack_compact(_SEALED, record)


def heading_of(record: bytes) -> tuple[Outcome, Solo | None]:
    sealed = unpack_round(record)
    return sealed.outcome, sealed.solo


def json_with_replay(body: dict[str, Any], record: bytes, chart: Chart, results: Sequence[Result]) -> bytes:
    """Compressed with gzip."""
    replay = replay_of(unpack_round(record), chart, results)
    return gzip.compress(msgspec.json.encode(body | {"replay": replay}), 5)


def counts_over_time(
    record: bytes, chart: Chart, player: str
) -> list[tuple[int, int, Tally | None, float, bool]]:
    """Each move's time, its count of decided cells, a drop's tally, its progress, and whether it fails."""
    moves = moves_of(_run_of(record, player), chart, genre_named(chart.genre).draw(chart))
    return [
        (
            move.ms,
            move.decided,
            Tally.of(move.landing) if move.landing else None,
            move.progress,
            bool(move.fails),
        )
        for move in moves
    ]


def solo_counts(
    record: bytes, chart: Chart, time_ms: int
) -> list[tuple[int, int, Tally | None, float, bool]]:
    """The same of a solo game. Empty unless it took that time: an expired room's code may go to another."""
    outcome, solo = heading_of(record)
    is_that_run = solo and outcome.results[0].time_ms == time_ms
    return counts_over_time(record, chart, outcome.results[0].player) if is_that_run else []


def unsolved_marks(record: bytes, chart: Chart, player: str) -> Changes | None:
    """What the racer's strokes had changed by the end. None if that solves the chart."""
    genre = genre_named(chart.genre)
    drawing = genre.draw(chart)
    marks = reduce(with_changes, map(unpacked, _run_of(record, player).changes), drawing.given)
    if CellNeeds.of(drawing).count_decided(marks) == len(drawing.cells) and not genre.check(chart, marks):
        return None
    return tuple((slot, mark) for slot, mark in enumerate(marks) if mark != drawing.given[slot])


def _run_of(record: bytes, player: str) -> SealedRun:
    sealed = unpack_round(record)
    return sealed.runs[[result.player for result in sealed.outcome.results].index(player)]


def _raced_in(events: Sequence[Event]) -> Iterator[Chart]:
    for event in events:
        if isinstance(event, Started):
            yield event.chart
        elif isinstance(event, Resumed) and event.room.race:
            yield event.room.race.chart


def _pack(sealed: SealedRound) -> bytes:
    return codec.pack_compactly(replace(sealed, outcome=sealed.outcome.sealed()), {})
