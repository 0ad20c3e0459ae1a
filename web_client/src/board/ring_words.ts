// Rings in words, for those who do not see the board.

import { t } from "../lib/messages";
import type { SvgBoard } from "./board";
import type { Ring } from "./highlight";
import { UNDECIDED } from "./slots";

/** As much of a board as words need. */
export type Described = Pick<SvgBoard, "drawing" | "geometry" | "slots">;

/** What each ring says, and where it is. */
export function describeRings(view: Described, rings: Ring[]) {
  const said = [...byMark(view, rings)].map(([mark, slots]) => {
    const places = slots.map((slot) => placeOf(view, view.slots.cellsOf(slot))).join("; ");
    return mark ? t("Ringed as {mark}: {places}.", { mark, places }) : t("Ringed: {places}.", { places });
  });
  return said.join(" ");
}

/** The words for cells' labels, and the cells that each is true of. */
export function ringRemarks(view: Described, rings: Ring[]): Record<string, number[]> {
  return Object.fromEntries(
    [...byMark(view, rings)].map(([mark, slots]) => [
      mark ? t("ringed as {mark}", { mark }) : t("ringed"),
      slots.flatMap((slot) => view.slots.cellsOf(slot)),
    ]),
  );
}

function byMark({ slots }: Described, rings: Ring[]) {
  const found = new Map<string, number[]>();
  for (const [slot, value] of rings) {
    const mark = value === null ? "" : value === UNDECIDED ? t("wrong") : slots.name(slot, value);
    found.set(mark, [...(found.get(mark) ?? []), slot]);
  }
  return found;
}

/** Of a cell, or of the link or side between two. */
export function placeOf(view: Described, [cell, other]: number[]) {
  if (other === undefined) return place(view, cell);
  return t("{from} to {to}", { from: place(view, cell), to: place(view, other) });
}

export function place({ drawing: { rows } }: Described, cell: number) {
  const y = rows.findIndex((row) => row.includes(cell));
  return t("row {row}, column {column}", { row: y + 1, column: rows[y].indexOf(cell) + 1 });
}
