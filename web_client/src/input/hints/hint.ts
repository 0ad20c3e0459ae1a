import type { Step } from "wire";
import type { SvgBoard } from "../../board/board";
import type { Highlight } from "../../board/highlight";
import { describeScene, sceneKey, sceneRemarks } from "../../board/scene_words";
import { StepView } from "../../board/step_view";
import type { Intent } from "../intents";
import { button, h, setText } from "../../lib/dom";
import { toast } from "../ui/dialogs";
import { longest } from "../ui/step_reader";
import type { Host } from "./aids";
import { StagedHint } from "./staged_hint";

/** The hint on show: its picture on the board, and its sentence and buttons under it. */
export class Hints {
  current: StagedHint | null = null;

  #view;
  #stepView;
  #editor;
  #name = h("strong");
  #reason = h("span");
  #key = h("span", { class: "key" });
  #words = h("span", { class: "steady" }, h("span", {}, this.#name, this.#reason, this.#key));
  #count = h("span", { class: "count" });
  #buttons;
  #panel;

  constructor(view: SvgBoard, highlight: Highlight, editor: Host) {
    this.#view = view;
    this.#stepView = new StepView(view, highlight);
    this.#editor = editor;
    const control: (
      type: "back" | "hint-back" | "hint-skip" | "hint-on",
      label: string,
      name: string,
    ) => HTMLElement = (type, label, name) =>
      button({ "aria-label": name, title: name }, () => editor.handle({ type }), label);
    this.#buttons = {
      dismiss: control("back", "×", "Dismiss the hint"),
      back: control("hint-back", "‹", "Back"),
      skip: control("hint-skip", "»", "Skip to the conclusion"),
      on: button({ class: "primary onward" }, () => editor.handle({ type: "hint-on" })),
    };
    const { dismiss, back, skip, on } = this.#buttons;
    const controls = h("span", { class: "hint-controls" }, dismiss, this.#count, back, skip, on);
    this.#panel = h("span", { class: "hint", role: "group", "aria-label": "Hint" }, this.#words, controls);
    // A click leaves the focus on the board, so that Space goes on marking.
    controls.onmousedown = (event) => event.preventDefault();
  }

  /** @param from The marks that the server worked it out from. */
  receive(step: Step, from: number[], marks: number[]) {
    const [before, hint] = [this.current, new StagedHint(step, from, this.#view.slots)];
    this.current = hint.holds(marks) ? hint : null;
    if (!this.current) return toast("The board changed while the hint was on its way. Ask again.");
    if (before && JSON.stringify(before.step) === JSON.stringify(step))
      hint.go(before.shown + (before.changed(from).length ? 1 : 0));
    this.#reveal();
  }

  /** False if it had nothing to do. */
  handle(type: Intent["type"], marks: number[]) {
    const hint = this.current;
    // Other marks may have brought a mistake, or a simpler step.
    if (!hint || (type === "hint" && hint.changed(marks).length)) return false;
    if (type === "back") this.current = null;
    else if (type === "hint-back") hint.go(hint.shown - 1);
    else if (type === "hint-skip") hint.go(hint.last - 1);
    else if (!["hint", "hint-on", "next-fault"].includes(type)) return false;
    else if (hint.shown < hint.last) hint.go(hint.shown + 1);
    else this.#editor.write(hint.missing(marks));
    this.#reveal();
    return true;
  }

  /** Drops a hint that the board has outdated. */
  follow(marks: number[], faulty: boolean) {
    if (!this.current?.holds(marks) || (faulty && this.current.changed(marks).length)) this.current = null;
  }

  /**
   * Draws the hint, and gives what goes under the board and into the cells' labels.
   * @param aside Shows in place of the key.
   */
  render(visible: boolean, aside: string) {
    const hint = visible ? this.current : null;
    this.#stepView.show(hint?.stage ?? null);
    if (!hint) return null;
    const { stage, stages, shown, step } = hint;
    const { back, skip, on } = this.#buttons;
    const place = `${shown + 1} of ${stages.length}`;
    setText(this.#name, `${step.name}. `);
    setText(this.#reason, `${stage.reason} `);
    setText(this.#key, aside || sceneKey(stage));
    setText(this.#count, place);
    setText(on, stage.onward);
    this.#words.dataset.longest = longest(stages.map((s) => `${step.name}. ${s.reason} ${sceneKey(s)} ……`));
    back.ariaDisabled = String(shown === 0);
    const skippable = shown > 0 && shown < hint.last - 2;
    if (!skippable && skip.matches(":focus")) on.focus();
    skip.hidden = !skippable;
    const opening = shown ? "" : `Hint: ${step.name}. `;
    return {
      text: `${step.name}, ${place}. ${stage.reason}`,
      spoken: `${opening}${stage.reason} ${describeScene(this.#view, stage)} ${place}. H: ${stage.onward}.`,
      panel: this.#panel,
      labels: sceneRemarks(this.#view, stage),
    };
  }

  /** A zoomed board may not have the place in view. */
  #reveal() {
    const { framed = [], focus = [], rings = [] } = this.current?.stage ?? {};
    const [cell] = [...rings.flatMap(([slot]) => this.#view.slots.ends(slot) ?? slot), ...framed, ...focus];
    if (cell !== undefined) this.#editor.reveal(cell);
  }
}
