"""The numbers that a room's rules depend on."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    max_racers: int = 64
    max_spectators: int = 10_000
    max_name_length: int = 32
    max_chat_length: int = 300
    max_strokes: int = 50_000
    max_seat_cells: int = 1_500_000
    max_round_cells: int = 8_000_000
    countdown_ms: int = 3000
    host_away_ms: int = 30_000
    host_idle_ms: int = 300_000
    seat_wait_ms: int = 120_000
