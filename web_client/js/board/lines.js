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
    const drawn = marked(LINE).map((ends) => `M${ends.map((cell) => geometry.centres[cell]).join("L")}`);
    const crossed = marked(CROSS).map((ends) => `M${geometry.sideMiddle(...ends)}m-.1-.1l.2.2m0-.2l-.2.2`);
    lines.setAttribute("d", drawn.join(""));
    crosses.setAttribute("d", crossed.join(""));
  };
}
