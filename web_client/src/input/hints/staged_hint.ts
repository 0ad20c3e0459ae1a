import type { Step } from "wire";
import type { Scene } from "../../board/scenes";
import { sceneOf, scenesOf } from "../../board/scenes";
import type { Slots } from "../../board/slots";
import { DIGIT_BASE, LINE, UNDECIDED, WHITE } from "../../board/slots";
import type { Changes } from "../strokes/history";

/** `onward` is what the button that leaves it says. */
export type Stage = Scene & { onward: string };

/** A hint, given away a little at a time: where to look, why, and then the marks. */
export class StagedHint {
  shown = 0;
  #slots;
  #marks;

  /** @param marks Those that it was worked out from. */
  constructor(step: Step, marks: number[], slots: Slots) {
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
    return this.stages[this.last].rings as Changes;
  }

  go(stage: number) {
    this.shown = Math.max(0, Math.min(stage, this.last));
  }

  /** Those of its marks that are still to be made. A digit says White, and more. */
  missing(marks: number[]): Changes {
    return this.#changes.filter(
      ([slot, value]) => marks[slot] !== value && !(value === WHITE && marks[slot] > DIGIT_BASE),
    );
  }

  /** The slots that have changed since, other than by following it. Steps ignore pencil marks. */
  changed(marks: number[]) {
    const own = new Map(this.#changes);
    return [...marks.keys()]
      .slice(0, this.#slots.pencilSlot(0))
      .filter((slot) => marks[slot] !== this.#marks[slot] && marks[slot] !== own.get(slot));
  }

  /** Whether it has something true left to say. */
  holds(marks: number[]) {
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

/** Many would rather find their own mistake. */
function correction({ reason, changes }: Step): Stage[] {
  return [
    { ...sceneOf({ reason: "At least one of your marks is not in the answer." }), onward: "Show where" },
    { ...sceneOf({ reason, rings: changes }), onward: "Erase it" },
  ];
}

function argument(step: Step, slots: Slots): Stage[] {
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

function marksText({ rings }: Scene, slots: Slots) {
  const [[slot, value]] = rings;
  const alike = rings.every((ring) => ring[1] === value && !slots.ends(ring[0]) === !slots.ends(slot));
  if (!alike) return "Each ring shows its mark.";
  const one = rings.length === 1;
  if (slots.ends(slot))
    return `${value === LINE ? "A line crosses" : "No line crosses"} the ringed ${one ? "side" : "sides"}.`;
  return `The ringed ${one ? "cell is" : "cells are"} ${slots.name(slot, value ?? UNDECIDED)}.`;
}
