"""The operator's colour as a style sheet, as dark or as light as each theme needs. Pure."""

# WCAG AA asks 4.5 of text. The rest allows for rounding to whole values.
_CONTRAST = 4.6
_STEPS = 200
SURFACES = {":root": ["#f1f2f4", "#fff", "#e6e9ed"], ":root.dark": ["#12151a", "#1c2128", "#29303a"]}
"""What the colour is read on in each theme: the client's --paper, --card and --well."""


def accent_sheet(accent: str) -> bytes:
    """The words on a button lie beyond every surface in lightness, so they can be read too."""
    return "".join(
        f"html{theme}{{--ember:{_readable(accent, surfaces, towards)}}}"
        for towards, (theme, surfaces) in enumerate(SURFACES.items())
    ).encode()


def _readable(accent: str, surfaces: list[str], towards: int) -> str:
    """The nearest shade of the same hue."""
    # Loading it takes a tenth of a second, which only a site with a colour of its own need spend.
    from coloraide import Color

    start = Color(accent).convert("hsl")
    for step in range(_STEPS + 1):
        shade = start.clone().set("lightness", start["l"] + (towards - start["l"]) * step / _STEPS)
        if all(shade.contrast(surface) >= _CONTRAST for surface in surfaces):
            break
    return shade.convert("srgb").to_string(hex=True)
