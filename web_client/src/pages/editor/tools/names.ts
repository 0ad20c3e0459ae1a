// Places and clues in words, for those who do not see the board.

import type { ClueTool, Easel } from "wire";
import { listed, t } from "../../../lib/messages";

export function cellName({ drawing }: Easel, cell: number) {
  const row = drawing.rows.findIndex((cells) => cells.includes(cell));
  return t("row {row}, column {column}", { row: row + 1, column: drawing.rows[row].indexOf(cell) + 1 });
}

/** @param cells Those of a cell, an edge, a corner or a row. */
export function placeName(easel: Easel, cells: number[]) {
  const [first, last] = [cellName(easel, cells[0]), cellName(easel, cells[cells.length - 1])];
  if (cells.length === 1) return first;
  if (cells.length === 2) return t("between {first} and {last}", { first, last });
  return t("{count} cells, from {first} to {last}", { count: cells.length, first, last });
}

export function clueName(easel: Easel, { entry }: ClueTool, values: number[]) {
  const choice = entry.choices?.find((choice) => String(choice.values) === String(values));
  if (entry.form !== "arrow") return listed([entry.name, choice?.name ?? values.join(" ")], "unit");
  return listed(
    [entry.name, String(values[0]), t("towards {cell}", { cell: cellName(easel, values[1]) })],
    "unit",
  );
}
