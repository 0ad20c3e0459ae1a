"""Fonts for users' words: Typst's own, then the machine's, and then Noto from conda-forge."""

import asyncio
import unicodedata
from pathlib import Path

import platformdirs

from stonefall.conda_forge import NotInstalled, cached_file
from stonefall.puzzle.chart import ChartError

BUILT_IN_FAMILY = "Libertinus Serif"
"""It has Latin, Greek, Cyrillic and Hebrew."""

_MOST_SCRIPTS, _EAST_ASIAN, _EMOJI = "font-ttf-noto", "font-ttf-noto-cjk", "font-ttf-noto-emoji"
_A_FILE_OF = {
    _MOST_SCRIPTS: "NotoSans-VF.ttf",
    _EAST_ASIAN: "NotoSansCJKjp-VF.ttf",
    _EMOJI: "NotoEmoji-Regular.ttf",
}
_PREFERRED = ("noto serif cjk jp", "noto sans cjk jp", "noto naskh arabic", "noto emoji")
_UNFIT = ("mono", "new computer modern", "unifont", "last resort", "lastresort")
"""These have the letters of many scripts, or boxes for them, but do not join them properly."""
_NO_FONT_HAS = ("Cc", "Cn", "Co", "Cs")


class MissingFont(ChartError):
    """No font that is installed has this character. `package` may have one."""

    def __init__(self, sign: str, package: str | None) -> None:
        super().__init__(sign, package)
        self.sign, self.package = sign, package

    def __str__(self) -> str:
        return f"{_named(self.sign)} in a title or a name cannot be printed, since no font here has it."


def package_to_try(sign: str) -> str | None:
    """The likeliest to have it, of those that are not installed."""
    category = unicodedata.category(sign)
    if category in _NO_FONT_HAS:
        return None
    if category in ("So", "Sk") and not "\u2e80" <= sign <= "\uffef":
        likely = [_EMOJI, _MOST_SCRIPTS]
    elif unicodedata.east_asian_width(sign) in ("W", "F", "H"):
        likely = [_EAST_ASIAN, _MOST_SCRIPTS]
    else:
        likely = [_MOST_SCRIPTS]
    return next((package for package in likely if not _is_installed(package)), None)


def install_for(missing: MissingFont) -> None:
    """Raises ChartError if there is no package left to try, or it cannot be installed."""
    package = missing.package
    if package is None:
        raise missing
    notice = f"Installing {package} from conda-forge into %s, once."
    try:
        kept = asyncio.run(cached_file(package, _home() / package, f"fonts/{_A_FILE_OF[package]}", notice))
        # The others draw the same characters again, in 330 MB.
        for font in set(kept.parent.iterdir()) - {kept} if package == _EAST_ASIAN else ():
            font.unlink(missing_ok=True)
    except (NotInstalled, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else "conda-forge did not supply it"
        raise ChartError(
            f"{_named(missing.sign)} needs a font that could not be fetched: {cause}. "
            "Try again, or install the Noto fonts on the machine that runs Stonefall."
        ) from None


def installed_folders() -> list[Path]:
    return [_home() / package / "fonts" for package in _A_FILE_OF if _is_installed(package)]


def in_order(families: list[str]) -> list[str]:
    """Each character is set in the first that has it."""

    def rank(family: str) -> tuple[bool, bool, bool, str]:
        name = family.lower()
        return name not in _PREFERRED, not name.startswith("noto serif"), not name.startswith("noto"), name

    usable = (family for family in families if not any(word in family.lower() for word in _UNFIT))
    return [BUILT_IN_FAMILY, *sorted(usable, key=rank)]


def _is_installed(package: str) -> bool:
    return (_home() / package / ".complete").exists()


def _home() -> Path:
    return platformdirs.user_cache_path("stonefall") / "fonts"


def _named(sign: str) -> str:
    return f"The character {sign!r} (U+{ord(sign):04X})"
