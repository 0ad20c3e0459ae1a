/** @import {Geometry} from "./geometry.js" */
import { svg } from "../lib/dom.js";
import { CROSS, LINE } from "./slots.js";

/**
 * Draws the lines between cells, and the crosses.
 * @type {import("./board.js").Layer}
 */
export function lineLayer({ geometry, slots: { links }, writing }) {
  const [lines, crosses] = [svg("path", { class: "lines" }), svg("path", { class: "crosses" })];
  writing.append(crosses, lines);
  return (marks) => {
    /** @param {number} value */
    const marked = (value) => links.filter(({ slot }) => marks[slot] === value).map(({ ends }) => ends);
    const drawn = marked(LINE).map((ends) => linePath(geometry, ends));
    const crossed = marked(CROSS).map((ends) => crossPath(geometry, ends));
    lines.setAttribute("d", drawn.join(""));
    crosses.setAttribute("d", crossed.join(""));
  };
}

/** @param {Geometry} geometry @param {[number, number]} ends */
export function linePath(geometry, ends) {
  return `M${ends.map((cell) => geometry.centres[cell]).join("L")}`;
}

/** @param {Geometry} geometry @param {[number, number]} ends */
export function crossPath(geometry, ends) {
  return `M${geometry.sideMiddle(...ends)}m-.1-.1l.2.2m0-.2l-.2.2`;
}
