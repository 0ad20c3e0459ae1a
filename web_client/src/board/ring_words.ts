// Rings in words, for those who do not see the board.

import type { SvgBoard } from "./board";
import type { Ring } from "./highlight";
import { UNDECIDED } from "./slots";

/** What each ring says, and where it is. */
export function describeRings(view: SvgBoard, rings: Ring[]) {
  const places = grouped(view, rings, (cells) => [cells.map((cell) => place(view, cell)).join(" to ")]);
  return [...places].map(([word, found]) => `Ringed${word}: ${found.join("; ")}.`).join(" ");
}

/** The words for cells' labels, and the cells that each is true of. */
export function ringRemarks(view: SvgBoard, rings: Ring[]) {
  return Object.fromEntries(
    [...grouped(view, rings, (cells) => cells)].map(([word, cells]) => [`ringed${word}`, cells]),
  );
}

/** @param items Of a ring's cell, or of the two ends of its link. */
function grouped<Item>({ slots }: SvgBoard, rings: Ring[], items: (cells: number[]) => Item[]) {
  const found: Map<string, Item[]> = new Map();
  for (const [slot, value] of rings) {
    const word = value === null ? "" : ` as ${value === UNDECIDED ? "wrong" : slots.name(slot, value)}`;
    const cells = slots.ends(slot) ?? [slot];
    found.set(word, [...(found.get(word) ?? []), ...items(cells)]);
  }
  return found;
}

export function place({ drawing: { rows } }: SvgBoard, cell: number) {
  const y = rows.findIndex((row) => row.includes(cell));
  return `row ${y + 1}, column ${rows[y].indexOf(cell) + 1}`;
}
