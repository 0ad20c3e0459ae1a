import { type Edge, edgeNoteLayer, edgesOf, OPEN, WALL } from "../../board/edge_notes";
import { UNDECIDED } from "../../board/slots";
import { svg } from "../../board/svg";
import { sentences, t } from "../../lib/messages";
import { announce } from "../../lib/notices";
import type { Editor } from "../editor";
import { heading } from "../gestures/describe";
import { EdgeGesture } from "../gestures/edge_gesture";
import type { Intent } from "../intents";
import type { Remarks } from "../state";

const AIM_RADIUS = 0.24;

/** The tools that note edges. Keys and a gamepad aim at one side of the cursor's cell: at first, the one just crossed. */
export class EdgeTools {
  #editor;
  #edges;
  #drawNotes;
  #ring = svg("circle", { class: "edge-aim", r: AIM_RADIUS });
  #cursor = -1;
  #aim: Edge;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#edges = edgesOf(editor.view);
    this.#aim = this.#edges[0];
    this.#drawNotes = edgeNoteLayer(editor.view, this.#edges);
    editor.view.overlay.append(this.#ring);
  }

  get #tool() {
    const tool = this.#editor.state.tool.value;
    return tool.kind === "edge" ? tool : null;
  }

  /** @param secondary A right-click notes Open. */
  gesture(secondary: boolean) {
    const { view, state } = this.#editor;
    return new EdgeGesture(view.geometry, this.#edges, secondary ? OPEN : state.tool.value.value);
  }

  /** True if the intent was used. */
  handle({ type }: Intent, cursor: number) {
    const [editor, tool] = [this.#editor, this.#tool];
    if (!tool || !["apply", "erase", "turn"].includes(type)) return false;
    this.#follow(cursor);
    const { slot } = this.#aim;
    const sides = this.#sidesOf(cursor);
    const clears = type === "erase" || editor.strokes.board.marks[slot] === tool.value;
    if (type === "turn") this.#aim = sides[(sides.indexOf(this.#aim) + 1) % sides.length];
    else editor.write("mark", [[slot, clears ? UNDECIDED : tool.value]]);
    editor.refocus();
    editor.view.element.classList.add("by-keys");
    editor.redraw();
    announce(t("{note}.", { note: this.#describe(this.#aim, cursor, editor.strokes.board.marks) }));
    return true;
  }

  /** Gives the words for the cells' labels, and for the line while one of the tools is chosen. */
  draw(cursor: number, tried: number[]) {
    const { view } = this.#editor;
    this.#follow(cursor);
    this.#drawNotes(tried);
    const [cx, cy] = this.#aim.middle;
    this.#ring.setAttribute("transform", `translate(${cx} ${cy})`);
    view.element.classList.toggle("noting-edges", this.#tool !== null);
    const remarks: Remarks = {};
    for (const edge of this.#edges.filter(({ slot }) => view.marks[slot])) {
      for (const cell of edge.cells) {
        const words = this.#describe(edge, cell, view.marks);
        remarks[words] = [...(remarks[words] ?? []), cell];
      }
    }
    return { remarks, line: this.#tool ? { text: this.#advice() } : undefined };
  }

  #advice() {
    if (this.#editor.view.element.classList.contains("by-keys"))
      return t("Enter notes the ringed edge, and T rings the cell's next one.");
    return sentences(
      this.#tool?.value === WALL
        ? t("Tap an edge, or drag along edges.")
        : t("Tap an edge, or drag across edges."),
      t("These are only notes."),
    );
  }

  #follow(cursor: number) {
    if (cursor === this.#cursor) return;
    const sides = this.#sidesOf(cursor);
    this.#aim = sides.find(({ cells }) => cells.includes(this.#cursor)) ?? sides[0];
    this.#cursor = cursor;
  }

  /** Clockwise. */
  #sidesOf(cell: number) {
    const own = this.#edges.filter(({ cells }) => cells.includes(cell));
    return this.#editor.view.geometry.sides[cell].flatMap(({ across }) =>
      own.filter(({ cells }) => across && cells.includes(across.cell)),
    );
  }

  #describe({ slot, middle }: Edge, cell: number, marks: number[]) {
    const where = { heading: heading(this.#editor.view.geometry, cell, middle) };
    if (marks[slot] === WALL) return t("edge {heading} noted as wall", where);
    return marks[slot] ? t("edge {heading} noted as open", where) : t("edge {heading} with no note", where);
  }
}
