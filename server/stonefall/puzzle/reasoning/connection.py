"""The rule that the cells of one colour are joined."""

from collections.abc import Iterator, Sequence

from stonefall.puzzle.bits import flood
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.steps import Technique


def connected(
    technique: Technique,
    neighbours: Sequence[int],
    cells: int,
    *,
    dark: bool,
    to_rim: int = 0,
    rest: str = "",
) -> Rule:
    """Among `cells`. With `to_rim`, each group has to reach one of those cells, and need reach no other."""
    colour = "Dark" if dark else "White"
    rest = rest or ("the rim" if to_rim else f"the other {colour} cells")
    beyond = 1 << len(neighbours)
    joins = neighbours
    if to_rim:
        joins = [*(near | beyond * (to_rim >> cell & 1) for cell, near in enumerate(neighbours)), to_rim]

    def apply(on: int, off: int) -> Iterator[Finding]:
        members, barred = (on, off) if dark else (off, on)
        root = beyond if to_rim else members & -members
        if not root:
            return
        free = cells & ~barred | root
        reached, cuts = narrows(root, free, joins)
        if lost := members & ~reached:
            part = flood(lost & -lost, free, joins)
            part = part if to_rim else min(part, reached, key=int.bit_count)
            raise Contradiction(
                Words(f"The lit {colour} cells would be cut off from {rest}.", part & members)
            )
        if stranded := free & ~reached:
            words = Words(f"No {colour} cell among the lit ones could be joined to {rest}.", stranded)
            yield Finding(technique, *((0, stranded) if dark else (stranded, 0)), words)
        for cell, part in cuts:
            if part & members and not cell & (members | beyond):
                side = part if to_rim else min(part, reached ^ part ^ cell, key=int.bit_count)
                reason = f"The {colour} cells in the lit part can reach {rest} only through the framed cell."
                yield Finding(technique, *((cell, 0) if dark else (0, cell)), Words(reason, side, cell))

    return Rule(technique.grade, cells, apply)


def narrows(root: int, free: int, neighbours: Sequence[int]) -> tuple[int, list[tuple[int, int]]]:
    """All that `root` reaches, and each cell with a part that is reached only through it."""
    reached = root
    cuts: list[tuple[int, int]] = []
    # Depth first. Each entry has a cell, all that was found from it, and all that touches those.
    trail = [[root, root, neighbours[root.bit_length() - 1]]]
    while True:
        cell, part, touching = trail[-1]
        if onward := neighbours[cell.bit_length() - 1] & free & ~reached:
            onward &= -onward
            reached |= onward
            trail.append([onward, onward, neighbours[onward.bit_length() - 1]])
            continue
        trail.pop()
        if not trail:
            return reached, cuts
        parent = trail[-1]
        if touching & free & ~part == parent[0]:
            cuts.append((parent[0], part))
        parent[1] |= part
        parent[2] |= touching
