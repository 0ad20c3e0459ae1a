// Rings in words, for those who do not see the board.

/** @import {SvgBoard} from "./board.js" */
/** @import {Ring} from "./highlight.js" */
import { UNDECIDED } from "./slots.js";

/**
 * What each ring says, and where it is.
 * @param {SvgBoard} view
 * @param {Ring[]} rings
 */
export function describeRings(view, rings) {
  const places = grouped(view, rings, (cells) => [cells.map((cell) => place(view, cell)).join(" to ")]);
  return [...places].map(([word, found]) => `Ringed${word}: ${found.join("; ")}.`).join(" ");
}

/**
 * The words for cells' labels, and the cells that each is true of.
 * @param {SvgBoard} view
 * @param {Ring[]} rings
 */
export function ringRemarks(view, rings) {
  return Object.fromEntries(
    [...grouped(view, rings, (cells) => cells)].map(([word, cells]) => [`ringed${word}`, cells]),
  );
}

/**
 * @template Item
 * @param {SvgBoard} view
 * @param {Ring[]} rings
 * @param {(cells: number[]) => Item[]} items Of a ring's cell, or of the two ends of its link.
 */
function grouped({ slots }, rings, items) {
  /** @type {Map<string, Item[]>} */
  const found = new Map();
  for (const [slot, value] of rings) {
    const word = value === null ? "" : ` as ${value === UNDECIDED ? "wrong" : slots.name(slot, value)}`;
    const cells = slots.ends(slot) ?? [slot];
    found.set(word, [...(found.get(word) ?? []), ...items(cells)]);
  }
  return found;
}

/**
 * @param {SvgBoard} view
 * @param {number} cell
 */
export function place({ drawing: { rows } }, cell) {
  const y = rows.findIndex((row) => row.includes(cell));
  return `row ${y + 1}, column ${rows[y].indexOf(cell) + 1}`;
}
