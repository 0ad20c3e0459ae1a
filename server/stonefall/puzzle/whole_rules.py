"""The rules that only the whole board decides, as data. With the local rules, they are all of a chart's.

They hold only what the clues show. docs/aids.md says what each kind means.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class WholeRule:
    kind: Literal["one Dark group", "one White group", "one wall", "one loop", "same parity", "lands"]
    sets: tuple[tuple[int, ...], ...] = ()
    values: tuple[int, ...] = ()
