import type { Layer } from "./board";
import type { Geometry } from "./geometry";
import { CROSS, LINE } from "./slots";
import { PiecedPath } from "./svg";

/** Draws the lines between cells, and the crosses. */
export const lineLayer: Layer = ({ geometry, slots, writing }) => {
  const [lines, crosses] = [new PiecedPath("lines"), new PiecedPath("crosses")];
  writing.append(crosses.element, lines.element);
  return (marks, changed) => {
    // Each link is drawn from the lower of its two cells.
    const links = (cell: number, value: number, path: typeof linePath) =>
      slots
        .joined(marks, cell, value)
        .map((other) => (other > cell ? path(geometry, [cell, other]) : ""))
        .join("");
    lines.redraw(changed, (cell) => links(cell, LINE, linePath));
    crosses.redraw(changed, (cell) => links(cell, CROSS, crossPath));
  };
};

export function linePath(geometry: Geometry, ends: [number, number]) {
  return `M${ends.map((cell) => geometry.centres[cell]).join("L")}`;
}

export function crossPath(geometry: Geometry, ends: [number, number]) {
  return `M${geometry.sideMiddle(...ends)}m-.1-.1l.2.2m0-.2l-.2.2`;
}
