import { svg } from "../lib/dom.js";
import { CROSS, LINE } from "./slots.js";

/** @import {Slots} from "./slots.js" */
/** @import {Geometry} from "./geometry.js" */

/**
 * Draws the lines between cells, and the crosses.
 * @param {Geometry} geometry
 * @param {Slots} slots
 */
export function lineLayer(geometry, { links }) {
  const [lines, crosses] = [svg("path", { class: "lines" }), svg("path", { class: "crosses" })];
  return {
    element: svg("g", {}, crosses, lines),
    /** @param {number[]} marks */
    show(marks) {
      /** @param {number} value */
      const marked = (value) => links.filter(({ slot }) => marks[slot] === value).map(({ ends }) => ends);
      const drawn = marked(LINE).map((ends) => `M${ends.map((cell) => geometry.centres[cell]).join("L")}`);
      const crossed = marked(CROSS).map((ends) => `M${geometry.sideMiddle(...ends)}m-.1-.1l.2.2m0-.2l-.2.2`);
      lines.setAttribute("d", drawn.join(""));
      crosses.setAttribute("d", crossed.join(""));
    },
  };
}
