"""Every setting. Each is the variable STONEFALL_ plus its name in capitals."""

import re
import zoneinfo
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork, NonNegativeInt, PositiveInt
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from stonefall.puzzle.chart import ChartError
from stonefall.race.limits import Limits
from stonefall.setter.formats.vetting import MAX_CELLS
from stonefall.setter.reading import MAX_FILE_BYTES, decode_text
from stonefall.text import first_words, is_blank

_DEFAULT = Limits()
_MAX_WORD_LIST_BYTES = 256 * 1024
_DAY_MS = 24 * 3600 * 1000
_LONGEST_SITE_NAME = 60


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _split_urls(value: object) -> object:
    """An address may hold commas and spaces of its own, as in a list of recipients."""
    if not isinstance(value, str):
        return value
    return [url for url in re.split(r"[\s,]+(?=\w+://)", value.strip(", \t\r\n")) if url]


def _split_at_commas(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def word_list_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_WORD_LIST_BYTES + 1)
        if len(data) > _MAX_WORD_LIST_BYTES:
            raise ValueError(f"{path} is larger than the limit of {_MAX_WORD_LIST_BYTES // 1024} KiB")
        return decode_text(data)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except ChartError:
        raise ValueError(f"{path} is not a text file") from None


def _readable_list(path: Path) -> Path:
    word_list_text(path)
    return path


def _origin(value: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", value):
        raise ValueError("give a scheme and a host, and no path, such as https://race.example")
    return value


def _time_zone(value: str) -> str:
    # Only then, since listing the zones reads several hundred files.
    if value != "UTC" and value not in zoneinfo.available_timezones():
        raise ValueError("give a name from the time zone database, such as Europe/Paris or UTC")
    return value


def _site_name(value: str) -> str:
    name = first_words(value, _LONGEST_SITE_NAME)
    if len(name) > _LONGEST_SITE_NAME or is_blank(name):
        raise ValueError(f"give a name of 1 to {_LONGEST_SITE_NAME} characters")
    return name


def _colour(value: str) -> str:
    if not (found := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", value.strip().lower())):
        raise ValueError("give a colour in hexadecimal, such as #1a7f64")
    return f"#{found[1]}"


class BadSetting(Exception):
    def __init__(self, name: object, cause: str) -> None:
        super().__init__(f"The setting {name} is not valid: {cause}.")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STONEFALL_", env_ignore_empty=True, frozen=True)

    host: str | None = None
    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    public_url: Annotated[str, AfterValidator(_origin)] | None = None
    data_dir: Path = platformdirs.user_data_path("stonefall")
    redis_url: str | None = None
    workers: PositiveInt = 1
    wait_replicas: NonNegativeInt | None = None
    archive_url: str | None = None
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_split)] = ()
    log_format: Literal["text", "json"] = "text"
    time_zone: Annotated[str, AfterValidator(_time_zone)] = "UTC"

    site_name: Annotated[str, AfterValidator(_site_name)] = "Stonefall"
    logo: Path | None = None
    accent: Annotated[str, AfterValidator(_colour)] | None = None
    house_rules: Path | None = None
    announce_urls: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_urls), Field(repr=False)] = ()
    max_tournament_posts_per_day: NonNegativeInt = 20

    max_racers: PositiveInt = _DEFAULT.max_racers
    max_spectators: NonNegativeInt = _DEFAULT.max_spectators
    max_name_length: PositiveInt = _DEFAULT.max_name_length
    max_chat_length: PositiveInt = _DEFAULT.max_chat_length
    max_strokes: PositiveInt = _DEFAULT.max_strokes
    max_seat_cells: PositiveInt = _DEFAULT.max_seat_cells
    max_round_cells: PositiveInt = _DEFAULT.max_round_cells
    max_group_members: PositiveInt = 200
    max_entrants: PositiveInt = 500
    max_cells: PositiveInt = MAX_CELLS
    max_frame_bytes: PositiveInt = MAX_FILE_BYTES
    max_messages_per_second: PositiveInt = 60
    max_new_rooms_per_minute: PositiveInt = 240
    max_new_links_per_hour: PositiveInt = 60
    max_new_tournaments_per_hour: PositiveInt = 30
    max_links_per_player: PositiveInt = 200
    max_room_changes_per_hour: PositiveInt = 600
    max_sockets_per_address: PositiveInt = 500
    max_bytes_per_second: PositiveInt = 1_000_000
    max_work_ms_per_second: PositiveInt = 250
    max_reports_per_hour: PositiveInt = 20

    reserved_names: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_at_commas)] = ()
    word_list: Annotated[Path, AfterValidator(_readable_list)] | None = None
    hold_fast_solves: bool = True
    stock_size: NonNegativeInt = 3
    verify_ms: PositiveInt = 5000
    countdown_ms: NonNegativeInt = _DEFAULT.countdown_ms
    tournament_lead_ms: NonNegativeInt = 8000
    host_away_ms: PositiveInt = _DEFAULT.host_away_ms
    host_idle_ms: PositiveInt = _DEFAULT.host_idle_ms
    seat_wait_ms: NonNegativeInt = _DEFAULT.seat_wait_ms
    seal_after_ms: NonNegativeInt = 20_000
    admin_session_hours: PositiveInt = 168
    keep_lobby_days: PositiveInt = 1
    keep_replay_days: PositiveInt | None = None

    @property
    def bind_host(self) -> str:
        return self.host or ("0.0.0.0" if self.lan else "127.0.0.1")

    @property
    def keep_lobby_ms(self) -> int:
        return self.keep_lobby_days * _DAY_MS

    @property
    def keep_replay_ms(self) -> int | None:
        return self.keep_replay_days and self.keep_replay_days * _DAY_MS

    @property
    def limits(self) -> Limits:
        return Limits(**{field.name: getattr(self, field.name) for field in fields(Limits)})
