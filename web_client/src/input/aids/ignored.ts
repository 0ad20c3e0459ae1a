import type { Drawing, Tool } from "wire";
import { t } from "../../lib/messages";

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
  if (blocks.includes(cell)) return t("That black cell is not played.");
  if (kind === "line")
    return enterable ? t("Drag from cell to cell, or tap a side.") : t("No line can enter that cell.");
  if (given[cell]) return t("That cell is given, and cannot be changed.");
  if (kind === "shade") return t("That cell takes a digit, and cannot be Dark or White.");
  if (digits.includes(cell)) return t("Erase that cell first: pencil marks would not show in it.");
  return t("That cell takes no digit. It is Dark or White.");
}
