/** @import {Picture} from "wire" */
import { SvgBoard } from "../../board/board.js";
import { DARK } from "../../board/slots.js";
import { prefersStillness } from "../../lib/dom.js";

const SOLVE_MS = 1800;

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Solves and drops the example once. It is over within five seconds, so it needs no pause button.
 * @param {HTMLElement} place
 * @param {Picture} example
 */
export async function playShowcase(place, { drawing, marks, landing }) {
  const view = new SvgBoard(drawing);
  place.replaceChildren(view.element);
  const stones = view.geometry.groups([...marks.keys()].filter((cell) => marks[cell] === DARK));
  if (prefersStillness()) return view.show(marks);
  view.show(marks.map(() => 0));
  for (const cell of stones.flat()) {
    await pause(SOLVE_MS / stones.flat().length);
    view.show(view.marks.with(cell, DARK));
  }
  view.show(marks);
  // Only now, since many visitors have moved on by then. The example does without it if need be.
  const [fall] = await Promise.all([import("../../board/fall.js").catch(console.error), pause(800)]);
  if (landing) fall?.drop(view, landing);
}
