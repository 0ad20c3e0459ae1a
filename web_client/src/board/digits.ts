import type { Layer } from "./board";
import type { Geometry } from "./geometry";
import { boardTextRows } from "./glyph";
import { DARK, DIGIT_BASE } from "./slots";
import { PiecedGroup, svg } from "./svg";

/** Draws the digits, and the pencil marks of cells that have none. */
export const digitLayer: Layer = ({ drawing: { given }, geometry, slots, writing }) => {
  const digits = new PiecedGroup("digits");
  writing.append(digits.element);
  return (marks, changed) => {
    for (const cell of changed) {
      const digit = marks[cell] - DIGIT_BASE;
      const kind = digit <= 0 ? "pencil" : given[cell] ? "given" : "entered";
      const text =
        digit > 0 ? String(digit) : marks[cell] === DARK ? "" : slots.pencilled(marks, cell).join("");
      digits.redraw(cell, text && kind + text, () => written(geometry, cell, kind, text));
    }
  };
};

function written(geometry: Geometry, cell: number, kind: string, text: string) {
  const space = Math.min(geometry.inradius(cell), 0.75);
  const perRow = text.length === 4 ? 2 : 3;
  const rows = text.match(new RegExp(`.{1,${perRow}}`, "g")) ?? [];
  const size =
    kind === "pencil" ? Math.min(0.36, space * (rows.length > 2 ? 0.6 : 0.8)) : 0.25 + 0.75 * space;
  return svg("g", { class: kind, "data-cell": cell }, ...boardTextRows(rows, size, geometry.centres[cell]));
}
