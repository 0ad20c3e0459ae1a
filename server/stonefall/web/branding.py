"""The operator's logo, colour and house rules, read and checked at the start."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import filetype

from stonefall.puzzle.chart import ChartError
from stonefall.setter.reading import decode_text
from stonefall.settings import BadSetting, Settings
from stonefall.text import first_words, is_blank

_MOST_LOGO_KIB = 256
_MOST_RULES_KIB = 32
_SUFFIXES = {"png": "png", "apng": "png", "jpg": "jpg", "gif": "gif", "webp": "webp"}


@dataclass(frozen=True, slots=True)
class Logo:
    name: str
    """Its suffix follows from the content, whatever the operator's file is called."""
    body: bytes


@dataclass(frozen=True, slots=True)
class Branding:
    is_renamed: bool = False
    logo: Logo | None = None
    accent: str | None = None
    house_rules: tuple[str, ...] = ()
    """Paragraphs, which may have several lines."""


def read_branding(settings: Settings) -> Branding:
    return Branding(
        settings.site_name != Settings.model_fields["site_name"].default,
        _read_logo(settings.logo) if settings.logo else None,
        settings.accent,
        _read_house_rules(settings.house_rules) if settings.house_rules else (),
    )


def _read_logo(path: Path) -> Logo:
    body = _read("logo", path, _MOST_LOGO_KIB)
    if suffix := _SUFFIXES.get(filetype.guess_extension(body)):
        return Logo(f"logo.{suffix}", body)
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        tag = ElementTree.fromstring(body).tag
        if tag == "{http://www.w3.org/2000/svg}svg":
            return Logo("logo.svg", body)
        if tag == "svg":
            raise BadSetting("logo", f'browsers need xmlns="http://www.w3.org/2000/svg" in {path}')
    raise BadSetting("logo", f"{path} is not a PNG, JPEG, GIF, WebP or SVG picture")


def _read_house_rules(path: Path) -> tuple[str, ...]:
    body = _read("house_rules", path, _MOST_RULES_KIB)
    not_text = BadSetting("house_rules", f"{path} is not plain text. Save it as a .txt file")
    if filetype.guess_extension(body) in ("rtf", "pdf", "zip", "docx", "odt"):
        raise not_text
    try:
        text = decode_text(body).replace("\ufeff", "")
    except ChartError:
        raise not_text from None
    # Some programs end each line with CR CR LF.
    lines = (first_words(line, len(line)) for line in re.sub("\r+\n", "\n", text).splitlines())
    tidy = "\n".join("" if is_blank(line) else line for line in lines).strip()
    return tuple(re.split("\n{2,}", tidy)) if tidy else ()


def _read(setting: str, path: Path, most_kib: int) -> bytes:
    try:
        with path.open("rb") as file:
            body = file.read(most_kib * 1024 + 1)
    except OSError as error:
        raise BadSetting(setting, f"cannot read {path}: {error.strerror}") from None
    if len(body) > most_kib * 1024:
        raise BadSetting(setting, f"{path} is larger than {most_kib} KiB")
    return body
