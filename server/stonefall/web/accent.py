"""Puts the operator's colour into the style sheet, as dark or as light as each theme needs. Pure."""

import colorsys
import re

Colour = tuple[float, float, float]

_DARK_THEME = ":root.dark"
_SURFACE = re.compile(r"--(?:paper|card|well): (#\w+)")
_ACCENT = re.compile(r"(?<=--ember: )#\w+")
# WCAG AA asks 4.5 of text. The rest allows for rounding to whole values.
_CONTRAST = 4.6
_STEPS = 200


def with_accent(sheet: str, accent: str) -> str:
    """The words on a button lie beyond every surface in lightness, so they can be read too."""
    return _DARK_THEME.join(
        _ACCENT.sub(_readable(accent, _SURFACE.findall(theme), towards), theme)
        for towards, theme in enumerate(sheet.split(_DARK_THEME))
    )


def _readable(accent: str, surfaces: list[str], towards: int) -> str:
    """The nearest shade of the same hue."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_parsed(accent))
    for step in range(_STEPS + 1):
        shade = colorsys.hls_to_rgb(hue, lightness + (towards - lightness) * step / _STEPS, saturation)
        if all(_contrast(shade, _parsed(surface)) >= _CONTRAST for surface in surfaces):
            break
    return "#" + bytes(round(255 * part) for part in shade).hex()


def _parsed(colour: str) -> Colour:
    digits = colour.removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * each for each in digits))
    return red / 255, green / 255, blue / 255


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
