import { DIGIT_BASE, UNDECIDED, WHITE } from "../board/slots.js";

/** @import {Tool} from "wire" */
/** @import {Changes} from "./history.js" */
/** @import {Slots} from "../board/slots.js" */

/**
 * Puts a digit or a pencil mark in a cell, or takes it out if it is there.
 * @param {Slots} slots
 * @param {number[]} marks
 * @param {Tool} tool
 * @param {number} cell
 * @param {number} digit
 * @returns {Changes}
 */
export function digitChanges(slots, marks, tool, cell, digit) {
  const value = DIGIT_BASE + digit;
  if (!slots.accepts(cell, value)) return [];
  if (tool.kind !== "pencil") return [[cell, marks[cell] === value ? UNDECIDED : value]];
  if (marks[cell] !== UNDECIDED && marks[cell] !== WHITE) return [];
  const slot = slots.pencilSlot(cell);
  return [[slot, marks[slot] ^ (1 << (digit - 1))]];
}
