// A step as a row of pictures, each with its sentence.

/** @import {Note, Step} from "wire" */
/** @import {Ring} from "./highlight.js" */

/**
 * @typedef {object} Scene
 * @property {string} reason
 * @property {number[]} focus
 * @property {number[]} framed
 * @property {number[]} glyphs
 * @property {(Note & {supposed?: boolean})[]} notes
 * @property {[slot: number, value: number][]} supposed Marks that hold only within a what-if.
 * @property {Ring[]} rings Marks that follow for certain.
 */

/**
 * A picture that only points.
 * @param {Partial<Omit<Scene, "supposed">>} parts
 * @returns {Scene}
 */
export function sceneOf({ reason = "", focus = [], framed = [], glyphs = [], notes = [], rings = [] }) {
  return { reason, focus, framed, glyphs, notes, supposed: [], rings };
}

/**
 * One scene for each part of the chain, and a last one for the step's own reason and marks.
 * @param {Step} step
 * @returns {Scene[]}
 */
export function scenesOf(step) {
  const nothing = () => ({
    /** @type {Map<number, number>} */
    marks: new Map(),
    /** @type {Map<string, Scene["notes"][0]>} A later note of a place takes over from an earlier one. */
    notes: new Map(),
  });
  const certain = nothing();
  let tried = nothing();
  return [...(step.chain ?? []), { ...step, supposed: false, dismissed: true }].map((part) => {
    if (part.dismissed) tried = nothing();
    const { marks, notes } = part.supposed ? tried : certain;
    for (const [slot, value] of part.changes) marks.set(slot, value);
    for (const note of part.notes ?? []) notes.set(String(note.cells), { ...note, supposed: part.supposed });
    return {
      ...sceneOf(part),
      notes: [...new Map([...certain.notes, ...tried.notes]).values()],
      supposed: [...tried.marks],
      rings: [...certain.marks],
    };
  });
}
