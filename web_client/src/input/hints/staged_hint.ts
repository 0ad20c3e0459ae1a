import type { Step } from "wire";
import { type Scene, sceneOf, scenesOf } from "../../board/scenes";
import { DIGIT_BASE, LINE, type Slots, UNDECIDED, WHITE } from "../../board/slots";
import { t } from "../../lib/messages";
import type { Changes } from "../strokes/history";

/** `onward` is what the button that leaves it says. */
type Stage = Scene & { onward: string };

/** A hint, given away a little at a time: where to look, why, and then the marks. */
export class StagedHint {
  readonly step;
  readonly stages;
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
    {
      ...sceneOf({ reason: t("At least one of your marks is not in the answer.") }),
      onward: t("Show where"),
    },
    { ...sceneOf({ reason, rings: changes }), onward: t("Erase it") },
  ];
}

function argument(step: Step, slots: Slots): Stage[] {
  const scenes = scenesOf(step);
  const [chain, why] = [scenes.slice(0, -1), scenes[scenes.length - 1]];
  const focus = why.focus.length ? why.focus : step.changes.flatMap(([slot]) => slots.ends(slot) ?? slot);
  const where = t("Look at the lit {count, plural, one {cell} other {cells}}.", { count: focus.length });
  return [
    { ...sceneOf({ reason: where, focus, framed: why.framed, glyphs: why.glyphs }), onward: t("Explain") },
    ...chain.map((scene) => ({ ...scene, onward: t("Go on") })),
    { ...why, focus, rings: chain.at(-1)?.rings ?? [], onward: t("Show the marks") },
    {
      ...sceneOf({ reason: marksText(why, slots), focus, rings: why.rings }),
      onward: t("{count, plural, one {Mark it} other {Mark them}}", { count: why.rings.length }),
    },
  ];
}

function marksText({ rings }: Scene, slots: Slots) {
  const [[slot, value]] = rings;
  const alike = rings.every((ring) => ring[1] === value && !slots.ends(ring[0]) === !slots.ends(slot));
  if (!alike) return t("Each ring shows its mark.");
  const count = rings.length;
  if (!slots.ends(slot)) {
    const mark = slots.name(slot, value ?? UNDECIDED);
    return t("The ringed {count, plural, one {cell is} other {cells are}} {mark}.", { count, mark });
  }
  return value === LINE
    ? t("A line crosses the ringed {count, plural, one {side} other {sides}}.", { count })
    : t("No line crosses the ringed {count, plural, one {side} other {sides}}.", { count });
}
