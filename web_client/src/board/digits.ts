import { keyedList, svg } from "../lib/dom";
import type { Geometry } from "./geometry";
import { boardTextRows } from "./glyph";
import { DARK, DIGIT_BASE } from "./slots";

/**
 * Draws the digits, and the pencil marks of cells that have none.
 * FIXME type: import("./board").Layer
 */
export function digitLayer({ drawing: { digits = [], given }, geometry, slots, writing }) {
  const element = svg("g", { class: "digits" });
  // The key says all, so a cell is drawn anew only when it changes.
  const showCells = keyedList(element, (key) => {
    const [cell, kind, text] = key.split(" ");
    return { element: written(geometry, Number(cell), kind, text), update() {} };
  });
  writing.append(element);
  return (marks) => {
    const keys = digits.flatMap((cell) => {
      if (marks[cell] > DIGIT_BASE)
        return `${cell} ${given[cell] ? "given" : "entered"} ${marks[cell] - DIGIT_BASE}`;
      const notes = slots.pencilled(marks, cell).join("");
      return notes && marks[cell] !== DARK ? `${cell} pencil ${notes}` : [];
    });
    showCells(keys.map((key) => [key, null]));
  };
}

function written(geometry: Geometry, cell: number, kind: string, text: string) {
  const space = Math.min(geometry.inradius(cell), 0.75);
  const perRow = text.length === 4 ? 2 : 3;
  const rows = text.match(new RegExp(`.{1,${perRow}}`, "g")) ?? [];
  const size =
    kind === "pencil" ? Math.min(0.36, space * (rows.length > 2 ? 0.6 : 0.8)) : 0.25 + 0.75 * space;
  return svg("g", { class: kind, "data-cell": cell }, ...boardTextRows(rows, size, geometry.centres[cell]));
}
