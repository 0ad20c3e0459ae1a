import type { Step } from "wire";
import type { Highlight } from "../../board/highlight";
import { describeScene, sceneKey, sceneRemarks } from "../../board/scene_words";
import type { Scene } from "../../board/scenes";
import { StepView } from "../../board/step_view";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import type { Zoom } from "../aids/zoom";
import type { Editor } from "../editor";
import type { Intent } from "../intents";
import type { Line } from "../state";
import { StagedHint } from "./staged_hint";

/** The hint on show: its picture on the board, and its words for the card under it. */
export class Hints {
  current: StagedHint | null = null;

  #editor;
  #stepView;
  #zoom;

  constructor(editor: Editor, highlight: Highlight, zoom: Zoom) {
    this.#editor = editor;
    this.#stepView = new StepView(editor.view, highlight);
    this.#zoom = zoom;
  }

  get #marks() {
    return this.#editor.strokes.board.marks;
  }

  /** @param from The marks that the server worked it out from. */
  receive(step: Step, from: number[]) {
    const [before, hint] = [this.current, new StagedHint(step, from, this.#editor.view.slots)];
    this.current = hint.holds(this.#marks) ? hint : null;
    if (!this.current) return toast(t("The board changed while the hint was on its way. Ask again."));
    if (before && JSON.stringify(before.step) === JSON.stringify(step))
      hint.go(before.shown + (before.changed(from).length ? 1 : 0));
    this.#reveal();
  }

  /** False if it had nothing to do. */
  handle(type: Intent["type"]) {
    const hint = this.current;
    // Other marks may have brought a mistake, or a simpler step.
    if (!hint || (type === "hint" && hint.changed(this.#marks).length)) return false;
    if (type === "back") this.current = null;
    else if (type === "hint-back") hint.go(hint.shown - 1);
    else if (type === "hint-skip") hint.go(hint.last - 1);
    else if (!["hint", "hint-on", "next-fault"].includes(type)) return false;
    else if (hint.shown < hint.last) hint.go(hint.shown + 1);
    else this.#editor.write("mark", hint.missing(this.#marks));
    this.#reveal();
    return true;
  }

  /** Draws the hint, unless the board has outdated it, and gives its words. */
  draw(isVisible: boolean, aside: string) {
    const { view, strokes } = this.#editor;
    const marks = this.#marks;
    if (!this.current?.holds(marks) || (strokes.faults.length && this.current.changed(marks).length))
      this.current = null;
    const hint = isVisible ? this.current : null;
    this.#stepView.show(hint?.stage ?? null);
    if (!hint) return undefined;
    const { stage, stages, shown } = hint;
    const { name } = hint.step;
    const place = t("{number} of {total}.", { number: shown + 1, total: stages.length });
    const line: Line = {
      text: sentences(name, place, stage.reason),
      tone: "hint",
      spoken: sentences(
        !shown && t("Hint: {name}.", { name }),
        stage.reason,
        describeScene(view, stage),
        place,
        t("H: {onward}.", { onward: stage.onward }),
      ),
      hint: {
        name,
        stages: stages.map((each) => ({ reason: each.reason, key: keyOf(each), onward: each.onward })),
        shown,
        aside,
        canSkip: shown > 0 && shown < hint.last - 2,
      },
    };
    return { line, remarks: sceneRemarks(view, stage) };
  }

  /** A zoomed board may not have the place in view. */
  #reveal() {
    const { framed = [], focus = [], rings = [] } = this.current?.stage ?? {};
    const ringed = rings.flatMap(([slot]) => this.#editor.view.slots.ends(slot) ?? slot);
    const [cell] = [...ringed, ...framed, ...focus];
    if (cell !== undefined) this.#zoom.reveal(cell);
  }
}

function keyOf(scene: Scene) {
  const notesEdges = scene.notes.some(({ cells, supposed }) => cells.length > 1 && !supposed);
  return sentences(sceneKey(scene), notesEdges && t("Use the Wall and Open tools."));
}
