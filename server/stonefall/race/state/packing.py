"""Large strokes as bytes. As tuples, a fill of a large chart takes 140 KiB of memory and 18 KiB of Redis."""

import struct
import zlib
from functools import lru_cache
from itertools import accumulate, pairwise

from stonefall.puzzle.marks import Changes

Packed = Changes | bytes

_MOST_LEFT_UNPACKED = 32


def packed(changes: Changes) -> Packed:
    """The gaps between the slots, and then the values, as 32-bit numbers, compressed."""
    if len(changes) <= _MOST_LEFT_UNPACKED:
        return _shared(changes) if len(changes) == 1 else changes
    slots, values = zip(*sorted(changes), strict=True)
    gaps = (slot - last for last, slot in pairwise((0, *slots)))
    return zlib.compress(struct.pack(f"<{2 * len(changes)}I", *gaps, *values), 4)


@lru_cache(maxsize=4096)
def _shared(single: Changes) -> Changes:
    """Most strokes change one slot. Sharing those keeps histories from growing the heap."""
    return single


def unpacked(changes: Packed) -> Changes:
    if not isinstance(changes, bytes):
        return changes
    data = zlib.decompress(changes)
    count = len(data) // 8
    numbers = struct.unpack(f"<{2 * count}I", data)
    return tuple(zip(accumulate(numbers[:count]), numbers[count:], strict=True))
