/** @import {Picture} from "wire" */
import { SvgBoard } from "../../board/board.js";
import { DARK } from "../../board/slots.js";
import { prefersStillness } from "../../lib/dom.js";

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Solves and drops the example a few times, and then rests.
 * @param {HTMLElement} place
 * @param {Picture} example
 */
export async function playShowcase(place, { drawing, marks, landing }) {
  const view = new SvgBoard(drawing);
  place.replaceChildren(view.element);
  const stones = view.geometry.groups([...marks.keys()].filter((cell) => marks[cell] === DARK));
  const runs = prefersStillness() ? 0 : 3;
  for (let run = 0; run < runs; run++) {
    view.show(marks.map(() => 0));
    for (const cell of stones.flat()) {
      await pause(110);
      view.show(view.marks.with(cell, DARK));
    }
    await pause(400);
    view.show(marks);
    // Only now, since many visitors have moved on by then. The example does without it if need be.
    const [fall] = await Promise.all([import("../../board/fall.js").catch(console.error), pause(1100)]);
    if (landing) fall?.drop(view, landing);
    await pause(3000);
    view.lift();
  }
  view.show(marks);
}
