"""Typesets a booklet with Typst. Users' words reach it as JSON strings, which it never reads as markup."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Final

from stonefall.setter.booklet import fonts
from stonefall.setter.booklet.contents import Booklet
from stonefall.setter.booklet.pages import pages_of

if TYPE_CHECKING:
    import typst

_TEMPLATE = Path(__file__).with_name("booklet.typ")
# A family's bold or italic may lack what its regular face has.
_PROBE = b"""#set text(font: json(bytes(sys.inputs.fonts)), fallback: false)
#let words = sys.inputs.words
#words #strong(words) #emph(words)"""
_STANDARD: Final = "a-2b"
"""PDF/A forbids the empty box, so Typst refuses where it would print one."""


def write_pdf(booklet: Booklet) -> bytes:
    """Raises MissingFont, and prints no empty box. `fonts.install_for` may then help."""
    # Imported here because it is large, and only a process that prints needs it.
    import typst

    found, families = _fonts_for(booklet.users_words())
    inputs = {"booklet": json.dumps(pages_of(booklet)), "fonts": json.dumps(families)}
    return typst.compile(
        _TEMPLATE, root=_TEMPLATE.parent, font_paths=found, sys_inputs=inputs, pdf_standards=_STANDARD
    )


def _fonts_for(words: str) -> tuple["typst.Fonts", list[str]]:
    """The machine's fonts are looked through only if they are needed."""
    import typst

    found, families = typst.Fonts(include_system_fonts=False), [fonts.BUILT_IN_FAMILY]
    if words.isascii() or _can_set(words, found, families):
        return found, families
    found = typst.Fonts(font_paths=fonts.installed_folders())
    families = fonts.in_order(found.families())
    if _can_set(words, found, families):
        return found, families
    signs = list(dict.fromkeys(words))
    while len(signs) > 1:
        half = signs[: len(signs) // 2]
        signs = signs[len(half) :] if _can_set(" ".join(half), found, families) else half
    raise fonts.MissingFont(signs[0], fonts.package_to_try(signs[0]))


def _can_set(words: str, found: "typst.Fonts", families: list[str]) -> bool:
    import typst

    inputs = {"words": words, "fonts": json.dumps(families)}
    try:
        typst.compile(_PROBE, font_paths=found, sys_inputs=inputs, pdf_standards=_STANDARD)
    except typst.TypstError:
        return False
    return True
