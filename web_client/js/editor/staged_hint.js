/** @import {Step} from "wire" */
/** @import {Scene} from "../board/scenes.js" */
/** @import {Slots} from "../board/slots.js" */
/** @import {Changes} from "./history.js" */
import { sceneOf, scenesOf } from "../board/scenes.js";
import { DIGIT_BASE, LINE, UNDECIDED, WHITE } from "../board/slots.js";

/** @typedef {Scene & {onward: string}} Stage `onward` is what the button that leaves it says. */

/** A hint, given away a little at a time: where to look, why, and then the marks. */
export class StagedHint {
  shown = 0;
  #slots;
  #marks;

  /**
   * @param {Step} step
   * @param {number[]} marks Those that it was worked out from.
   * @param {Slots} slots
   */
  constructor(step, marks, slots) {
    this.step = step;
    this.#slots = slots;
    this.#marks = marks;
    this.stages = this.#isCorrection ? correction(step) : argument(step, slots);
  }

  get stage() {
    return this.stages[this.shown];
  }

  get last() {
    return this.stages.length - 1;
  }

  get #isCorrection() {
    return this.step.changes[0][1] === UNDECIDED;
  }

  /** A chain may make marks of its own on the way. */
  get #changes() {
    return /** @type {Changes} */ (this.stages[this.last].rings);
  }

  /** @param {number} stage */
  go(stage) {
    this.shown = Math.max(0, Math.min(stage, this.last));
  }

  /**
   * Those of its marks that are still to be made. A digit says White, and more.
   * @param {number[]} marks
   * @returns {Changes}
   */
  missing(marks) {
    return this.#changes.filter(
      ([slot, value]) => marks[slot] !== value && !(value === WHITE && marks[slot] > DIGIT_BASE),
    );
  }

  /**
   * The slots that have changed since, other than by following it. Steps ignore pencil marks.
   * @param {number[]} marks
   */
  changed(marks) {
    const own = new Map(this.#changes);
    return [...marks.keys()]
      .slice(0, this.#slots.pencilSlot(0))
      .filter((slot) => marks[slot] !== this.#marks[slot] && marks[slot] !== own.get(slot));
  }

  /**
   * Whether it has something true left to say.
   * @param {number[]} marks
   */
  holds(marks) {
    const { changes, focus, chain = [] } = this.step;
    if (!this.missing(marks).length) return false;
    if (this.#isCorrection) return !this.changed(marks).includes(changes[0][0]);
    const own = new Map(this.#changes);
    const spokenOf = new Set([...focus, ...chain.flatMap((part) => part.focus)]);
    // It reasons from the marks that were there, and its sentences count the cells that were open.
    return this.changed(marks).every(
      (slot) =>
        own.has(slot) ||
        !(this.#marks[slot] || (this.#slots.ends(slot) ?? [slot]).some((cell) => spokenOf.has(cell))),
    );
  }
}

/**
 * Many would rather find their own mistake.
 * @param {Step} step
 * @returns {Stage[]}
 */
function correction({ reason, changes }) {
  return [
    { ...sceneOf({ reason: "At least one of your marks is not in the answer." }), onward: "Show where" },
    { ...sceneOf({ reason, rings: changes }), onward: "Erase it" },
  ];
}

/**
 * @param {Step} step
 * @param {Slots} slots
 * @returns {Stage[]}
 */
function argument(step, slots) {
  const scenes = scenesOf(step);
  const [chain, why] = [scenes.slice(0, -1), scenes[scenes.length - 1]];
  const focus = why.focus.length ? why.focus : step.changes.flatMap(([slot]) => slots.ends(slot) ?? slot);
  const where = `Look at the lit ${focus.length === 1 ? "cell" : "cells"}.`;
  return [
    { ...sceneOf({ reason: where, focus, framed: why.framed, glyphs: why.glyphs }), onward: "Explain" },
    ...chain.map((scene) => ({ ...scene, onward: "Go on" })),
    { ...why, focus, rings: chain.at(-1)?.rings ?? [], onward: "Show the marks" },
    {
      ...sceneOf({ reason: marksText(why, slots), focus, rings: why.rings }),
      onward: why.rings.length === 1 ? "Mark it" : "Mark them",
    },
  ];
}

/**
 * @param {Scene} scene
 * @param {Slots} slots
 */
function marksText({ rings }, slots) {
  const [[slot, value]] = rings;
  const alike = rings.every((ring) => ring[1] === value && !slots.ends(ring[0]) === !slots.ends(slot));
  if (!alike) return "Each ring shows its mark.";
  const one = rings.length === 1;
  if (slots.ends(slot))
    return `${value === LINE ? "A line crosses" : "No line crosses"} the ringed ${one ? "side" : "sides"}.`;
  return `The ringed ${one ? "cell is" : "cells are"} ${slots.name(slot, value ?? UNDECIDED)}.`;
}
