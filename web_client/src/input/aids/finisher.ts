import type { Drawing } from "wire";
import { DARK, Slots } from "../../board/slots";
import { type Action, type Changes, setTo, withChanges } from "../strokes/history";
import { LocalRules } from "./local_rules";

/** Knows when Fill rest would solve the chart. It goes by the drawing's rules, and asks the server nothing. */
export class Finisher {
  #fill;
  #slots;
  #rules;
  /** How many Dark cells the answer has, if the rules say. */
  #quota;
  /** The marks that it last finished. */
  #finished = "";

  constructor(drawing: Drawing) {
    this.#fill = drawing.fill;
    this.#slots = new Slots(drawing);
    this.#rules = new LocalRules(drawing);
    this.#quota = drawing.whole_rules?.some(({ kind }) => kind === "lands")
      ? drawing.cells.length / 2
      : Infinity;
  }

  /** The stroke of Fill rest if the board then obeys every rule, or else no changes. */
  rest(marks: number[]): Changes {
    const rest = setTo(this.#slots.fillable(marks), this.#fill);
    const full = withChanges(marks, rest);
    return rest.length && !this.#slots.undecided(full).length && this.#rules.allHold(full) ? rest : [];
  }

  /** True if no more shading can solve it, since as much is Dark as the answer has. */
  isSpent(marks: number[]) {
    const dark = marks.filter((mark) => mark === DARK).length;
    return dark >= this.#quota && this.#slots.fillable(marks).length > 0 && !this.rest(marks).length;
  }

  /** As `rest`, unless the player has just undone that very stroke, as they can while offline. */
  after(action: Action, marks: number[]): Changes {
    if (action === "undo" && String(marks) === this.#finished) return [];
    const rest = this.rest(marks);
    if (rest.length) this.#finished = String(marks);
    return rest;
  }
}
