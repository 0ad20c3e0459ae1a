/** @import {SvgBoard} from "./board.js" */
import { svg } from "../lib/dom.js";
import { crossPath, linePath } from "./lines.js";
import { CROSS, DARK, LINE, UNDECIDED } from "./slots.js";

/**
 * Draws a trial's marks over the plain ones: in another colour, and dashed for those who cannot tell it.
 * @param {SvgBoard} view
 * @returns {(tried: number[]) => number[]} Takes slots, and gives the cells that they touch.
 */
export function trialMarks(view) {
  const { geometry, slots, writing } = view;
  const names = ["dark", "light", "line", "dashes", "cross", "erased"];
  const [dark, light, lines, dashes, crosses, erased] = names.map((name) =>
    svg("path", { class: `tried-${name}` }),
  );
  // Right on the stones, so that faults and hints lie over it.
  view.overlay.querySelector(".stones")?.after(svg("g", { class: "trial" }, dark, light));
  writing.after(svg("g", { class: "trial" }, erased, lines, dashes, crosses));

  return (tried) => {
    const { marks } = view;
    const notes = slots.pencilSlot(0);
    const cells = new Set(tried.flatMap((slot) => (slots.ends(slot) ? [] : slot % notes)));
    /** @param {boolean} shaded */
    const frames = (shaded) =>
      [...cells]
        .filter((cell) => (marks[cell] === DARK) === shaded)
        .map((cell) => geometry.inset(cell, 0.12));
    /** @param {number} value */
    const links = (value) => slots.links.filter(({ slot }) => marks[slot] === value && tried.includes(slot));
    /** @param {{ends: [number, number]}} link */
    const line = ({ ends }) => linePath(geometry, ends);
    /** @param {{ends: [number, number]}} link */
    const cross = ({ ends }) => crossPath(geometry, ends);

    dark.setAttribute("d", frames(true).join(""));
    light.setAttribute("d", frames(false).join(""));
    for (const path of [lines, dashes]) path.setAttribute("d", links(LINE).map(line).join(""));
    crosses.setAttribute("d", links(CROSS).map(cross).join(""));
    erased.setAttribute("d", links(UNDECIDED).map(line).join(""));
    for (const digits of writing.querySelectorAll("[data-cell]"))
      digits.classList.toggle("tried", cells.has(Number(digits.getAttribute("data-cell"))));
    return [...cells, ...tried.flatMap((slot) => slots.ends(slot) ?? [])];
  };
}
