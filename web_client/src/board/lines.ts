import { svg } from "../lib/dom";
import type { Geometry } from "./geometry";
import { CROSS, LINE } from "./slots";

/**
 * Draws the lines between cells, and the crosses.
 * FIXME type: import("./board").Layer
 */
export function lineLayer({ geometry, slots: { links }, writing }) {
  const [lines, crosses] = [svg("path", { class: "lines" }), svg("path", { class: "crosses" })];
  writing.append(crosses, lines);
  return (marks) => {
    const marked = (value: number) =>
      links.filter(({ slot }) => marks[slot] === value).map(({ ends }) => ends);
    const drawn = marked(LINE).map((ends) => linePath(geometry, ends));
    const crossed = marked(CROSS).map((ends) => crossPath(geometry, ends));
    lines.setAttribute("d", drawn.join(""));
    crosses.setAttribute("d", crossed.join(""));
  };
}

export function linePath(geometry: Geometry, ends: [number, number]) {
  return `M${ends.map((cell) => geometry.centres[cell]).join("L")}`;
}

export function crossPath(geometry: Geometry, ends: [number, number]) {
  return `M${geometry.sideMiddle(...ends)}m-.1-.1l.2.2m0-.2l-.2.2`;
}
