import type { Drawing, Tool } from "wire";

/**
 * Why a tool left no mark in a cell.
 * @param enterable Whether a line can enter the cell.
 */
export function whyIgnored(
  { blocks = [], given, digits = [] }: Drawing,
  cell: number,
  kind: Tool["kind"],
  enterable: boolean,
) {
  if (blocks.includes(cell)) return "That black cell is not played.";
  if (kind === "line")
    return enterable ? "Drag from cell to cell, or tap a side." : "No line can enter that cell.";
  if (given[cell]) return "That cell is given, and cannot be changed.";
  if (kind === "shade") return "That cell takes a digit, and cannot be Dark or White.";
  if (digits.includes(cell)) return "Erase that cell first: pencil marks would not show in it.";
  return "That cell takes no digit. It is Dark or White.";
}
