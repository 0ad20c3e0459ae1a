// What each kind of whole rule means, on a board with every cell decided.

import type { WholeRule } from "wire";
import type { Reading } from "./rule_kinds";

type Holds = (on: Reading, rule: Required<WholeRule>, rows: number[][]) => boolean;

export const WHOLE_KINDS: Record<WholeRule["kind"], Holds> = {
  "one Dark group": (on) => isOneGroup(on.slots.cells.filter(on.isDark), neighbours(on)),

  "one White group": (on, { sets }) =>
    isOneGroup(
      on.slots.cells.filter((cell) => !on.isDark(cell) && !sets[0]?.includes(cell)),
      neighbours(on),
    ),

  "one wall"(on) {
    const wall = on.geometry.sides
      .flat()
      .filter(({ cell, across }) => on.isDark(cell) && !(across && on.isDark(across.cell)));
    return isOneGroup(wall, ({ to }) => wall.filter(({ from }) => from === to));
  },

  "one loop"({ slots, marks }) {
    const onward = (cell: number) => slots.joined(marks, cell);
    return isOneGroup(
      slots.cells.filter((cell) => onward(cell).length),
      onward,
    );
  },

  "same parity": (on, { sets, values }) =>
    new Set(sets.map((cells, i) => (cells.filter(on.isDark).length + values[i]) % 2)).size < 2,

  // Stones leave no gap if, and only if, each has as far to fall under every one of its cells.
  lands(on, _, rows) {
    const falls = new Map(
      rows.flatMap((row, y) =>
        row.map((cell, x) => [cell, rows.slice(y).filter((under) => !on.isDark(under[x])).length]),
      ),
    );
    const stones = on.geometry.groups(on.slots.cells.filter(on.isDark));
    return stones.every((stone) => stone.every((cell) => falls.get(cell) === falls.get(stone[0])));
  },
};

/** Across walls too. */
function neighbours({ geometry }: Reading) {
  return (cell: number) => geometry.sides[cell].flatMap(({ across }) => across?.cell ?? []);
}

function isOneGroup<Part>(parts: Part[], next: (part: Part) => Part[]) {
  const left = new Set(parts.slice(1));
  const found = parts.slice(0, 1);
  for (const part of found) found.push(...next(part).filter((other) => left.delete(other)));
  return found.length > 0 && !left.size;
}
