"""An outline as a chart's size, such as `5 cells:4,0,3:3b`. Fingerprints hold it, so it must never change.

Before the first colon is what people are shown. Then come the first corner and the width of the box of
lattice steps that holds the outline, and a bit for each unit in that box, in hexadecimal.
"""

import re

from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.outlines import Lattice, Outline

MAX_SIZE_LENGTH = 1200
"""Enough for any outline that is within reach."""
DAMAGED = "This chart's size is an outline that has been damaged."
_FORM = re.compile(r"[0-9]{1,3} [a-z]{1,20}:(-?[0-9]{1,2}),(-?[0-9]{1,2}),([1-9][0-9]?):([0-9a-f]+)")


def write_size(lattice: Lattice, outline: Outline) -> str:
    across, down, _ = zip(*outline, strict=True)
    left, top = min(across), min(down)
    width = max(across) - left + 1
    bits = mask_of(((b - top) * width + a - left) * lattice.pieces + piece for a, b, piece in outline)
    return f"{lattice.counted(len(outline))}:{left},{top},{width}:{bits:x}"


def read_size(lattice: Lattice, size: str) -> Outline:
    """Takes only what `write_size` gives for an outline that is allowed, so that each has one size."""
    match = _FORM.fullmatch(size) if len(size) <= MAX_SIZE_LENGTH else None
    if not match:
        raise ChartError(DAMAGED)
    left, top, width = map(int, match.groups()[:3])
    bits = int(match[4], 16)
    lattice.require_count(bits.bit_count())
    places = (divmod(bit, lattice.pieces) for bit in cells_of(bits))
    outline = frozenset((left + step % width, top + step // width, piece) for step, piece in places)
    if write_size(lattice, outline) != size:
        raise ChartError(DAMAGED)
    lattice.require_allowed(outline)
    return outline
