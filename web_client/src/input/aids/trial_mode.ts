import type { SvgBoard } from "../../board/board";
import { trialMarks } from "../../board/trial_marks";
import { sentences, t } from "../../lib/messages";
import { announce, toast } from "../../lib/notices";
import type { Remarks } from "../state";
import type { Strokes } from "../strokes/history";
import { Trial } from "./trial";

/** Each has its own colour and dashes. */
const LEVELS = [1, 2, 3];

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
    this.#drawMarks = LEVELS.map((level) => trialMarks(view, level));
  }

  handle(type: "trial" | "keep" | "discard") {
    const { trial } = this;
    if (type !== "trial" && !trial.open) {
      announce(t("No trial is on."));
    } else if (type === "trial" && trial.level === LEVELS.length) {
      toast(t("Trials go three deep. Keep or discard this one first."));
    } else if (type === "trial") {
      trial.begin();
      announce(
        sentences(
          t("Trial begun. K keeps its marks, and J discards them."),
          trial.level > 1 && this.#levelText,
        ),
      );
    } else if (type === "keep") {
      trial.keep();
      announce(sentences(t("Trial kept."), trial.open && this.#levelText));
    } else {
      const changes = trial.wayBack(this.#strokes.board.marks);
      this.#strokes.write("mark", changes, true);
      trial.discarded(changes.length && this.#strokes.board.undo.length);
      announce(sentences(t("Trial discarded."), trial.open && this.#levelText));
    }
  }

  get #levelText() {
    return t("You are in trial {level}.", { level: this.trial.level });
  }

  /** Gives the words for the cells that the trials have changed. */
  draw() {
    const { level } = this.trial;
    const { element } = this.#view;
    element.classList.toggle("on-trial", level > 0);
    for (const each of LEVELS) element.classList.toggle(`in-trial-${each}`, each === level);
    const { marks } = this.#strokes.board;
    const tried = this.trial.slotsByLevel(marks);
    tried.at(-1)?.push(...[...marks.keys()].filter((slot) => this.#view.marks[slot] !== marks[slot]));
    const remarks: Remarks = {};
    for (const [index, draw] of this.#drawMarks.entries())
      remarks[index ? t("on trial {level}", { level: index + 1 }) : t("on trial")] = draw(tried[index] ?? []);
    return remarks;
  }
}
