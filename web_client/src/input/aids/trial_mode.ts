import type { SvgBoard } from "../../board/board";
import { trialMarks } from "../../board/trial_marks";
import { t } from "../../lib/messages";
import { announce } from "../../lib/notices";
import type { Strokes } from "../strokes/history";
import { Trial } from "./trial";

/** A trial as the player meets it: its commands, and the colour of its marks. */
export class TrialMode {
  readonly trial;
  #view;
  #strokes;
  #drawMarks;

  constructor(view: SvgBoard, seat: { code: string; round: number }, strokes: Strokes) {
    this.trial = new Trial(seat);
    this.#view = view;
    this.#strokes = strokes;
    this.#drawMarks = trialMarks(view);
  }

  handle(type: "trial" | "keep" | "discard") {
    const { trial } = this;
    if (trial.open === (type === "trial")) {
      announce(trial.open ? t("A trial is on.") : t("No trial is on."));
    } else if (type === "trial") {
      trial.begin();
      announce(t("Trial begun. K keeps its marks, and J discards them."));
    } else if (type === "keep") {
      trial.keep();
      announce(t("Trial kept."));
    } else {
      const changes = trial.wayBack(this.#strokes.board.marks);
      this.#strokes.write("mark", changes, true);
      trial.discarded(changes.length && this.#strokes.board.undo.length);
      announce(t("Trial discarded."));
    }
  }

  /** Gives the cells that the trial has changed. */
  draw() {
    const { open } = this.trial;
    this.#view.element.classList.toggle("on-trial", open);
    const { marks } = this.#strokes.board;
    const tried = this.trial.wayBack(marks).map(([slot]) => slot);
    const dragged = open ? [...marks.keys()].filter((slot) => this.#view.marks[slot] !== marks[slot]) : [];
    return this.#drawMarks([...tried, ...dragged]);
  }
}
