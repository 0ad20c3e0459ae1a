import type { Tool } from "wire";
import type { Slots } from "../../board/slots";
import { DIGIT_BASE, UNDECIDED, WHITE } from "../../board/slots";
import type { Changes } from "../strokes/history";

/** Puts a digit or a pencil mark in a cell, or takes it out if it is there. */
export function digitChanges(
  slots: Slots,
  marks: number[],
  tool: Tool,
  cell: number,
  digit: number,
): Changes {
  const value = DIGIT_BASE + digit;
  if (!slots.accepts(cell, value)) return [];
  if (tool.kind !== "pencil") return [[cell, marks[cell] === value ? UNDECIDED : value]];
  if (marks[cell] !== UNDECIDED && marks[cell] !== WHITE) return [];
  const slot = slots.pencilSlot(cell);
  return [[slot, marks[slot] ^ (1 << (digit - 1))]];
}
