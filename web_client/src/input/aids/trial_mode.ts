import type { SvgBoard } from "../../board/board";
import { trialMarks } from "../../board/trial_marks";
import type { Intent } from "../intents";
import { button, h } from "../../lib/dom";
import { prefs } from "../../lib/storage";
import { announce } from "../ui/announcer";
import type { PendingStrokes } from "../strokes/pending_strokes";
import { Trial } from "./trial";

/** A trial as the player meets it: its commands, its buttons and the colour of its marks. */
export class TrialMode {
  #view;
  #strokes;
  #draw;
  #buttons;

  /** @param actions The toolbar's row that takes its buttons. */
  constructor(
    view: SvgBoard,
    actions: Element | null,
    seat: { code: string; round: number },
    strokes: Pick<PendingStrokes, "board" | "write">,
    handle: (intent: Intent) => void,
  ) {
    this.trial = new Trial(seat);
    this.#view = view;
    this.#strokes = strokes;
    this.#draw = trialMarks(view);
    const action: (type: "trial" | "keep" | "discard", label: string, title: string) => HTMLElement = (
      type,
      label,
      title,
    ) =>
      button(
        { title, class: `trial-${type}`, hidden: true },
        () => handle({ type }),
        h("span", { "aria-hidden": "true" }),
        label,
      );
    this.#buttons = [
      action("trial", "Trial", "Try marks from a checkpoint (Q)"),
      action("keep", "Keep", "Keep the trial's marks (K)"),
      action("discard", "Discard", "Go back to the checkpoint (J)"),
    ];
    actions?.append(...this.#buttons);
  }

  handle(type: "trial" | "keep" | "discard") {
    const { trial } = this;
    if (trial.open === (type === "trial")) return announce(trial.open ? "A trial is on." : "No trial is on.");
    if (type === "trial") {
      trial.begin();
      announce("Trial begun. K keeps its marks, and J discards them.");
    } else if (type === "keep") {
      trial.keep();
      announce("Trial kept.");
    } else {
      const changes = trial.wayBack(this.#strokes.board.marks);
      this.#strokes.write("mark", changes, true);
      trial.discarded(changes.length && this.#strokes.board.undo.length);
      announce("Trial discarded.");
    }
  }

  /** Gives the cells that the trial has changed. */
  render() {
    const { open } = this.trial;
    const [start, ...endings] = this.#buttons;
    start.hidden = open || !prefs.load().trialButton;
    for (const ending of endings) ending.hidden = !open;
    this.#view.element.classList.toggle("on-trial", open);
    const { marks } = this.#strokes.board;
    const tried = this.trial.wayBack(marks).map(([slot]) => slot);
    const dragged = open ? [...marks.keys()].filter((slot) => this.#view.marks[slot] !== marks[slot]) : [];
    return this.#draw([...tried, ...dragged]);
  }
}
