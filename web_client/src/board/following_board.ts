import type { BoardView, Drawing } from "wire";
import { t } from "../lib/messages";
import { SvgBoard } from "./board";
import { edgeNoteLayer, edgesOf } from "./edge_notes";
import { drop } from "./fall";
import { svg } from "./svg";

const DROP_SHOWN_MS = 2800;

/** Someone else's board, which plays each of their drops as it comes, and rings their wrong marks. */
export class FollowingBoard extends SvgBoard {
  #drops: number | null = null;
  // No one colour stands out on both Dark and White, so the red runs along a white line.
  #rings = [
    svg("path", { stroke: "#fff", "stroke-width": 0.2 }),
    svg("path", { stroke: "#e0200f", "stroke-width": 0.11 }),
  ];
  #ringed = "";
  #hasLanded = false;
  #drawNotes = edgeNoteLayer(this, edgesOf(this));

  constructor(drawing: Drawing) {
    super(drawing);
    this.falling.before(svg("g", { class: "faults wrong", "stroke-linejoin": "round" }, ...this.#rings));
  }

  /**
   * @param solved The last drop then plays even if it came before this board was shown, and stays.
   * @param isLifted Takes that drop back.
   */
  follow({ marks, wrong = [], landing, drops }: BoardView, solved = false, isLifted = false) {
    this.show(marks);
    this.#drawNotes();
    this.#ring(wrong);
    const shown = solved && isLifted ? null : landing;
    const isNew = solved ? !this.#hasLanded : this.#drops !== null && drops > this.#drops;
    if (shown && isNew) drop(this, shown, solved ? 0 : DROP_SHOWN_MS);
    if (!shown && this.dropped) this.lift();
    this.#hasLanded = solved && shown !== null;
    this.#drops = drops;
  }

  #ring(wrong: number[]) {
    if (String(wrong) === this.#ringed) return;
    this.#ringed = String(wrong);
    const outlines = wrong.map((slot) => {
      const ends = this.slots.ends(slot);
      if (!ends) return this.geometry.inset(slot, 0.08);
      return `M${this.geometry.sideMiddle(...ends)}m-.24 0a.24 .24 0 0 0 .48 0a.24 .24 0 0 0-.48 0Z`;
    });
    for (const ring of this.#rings) ring.setAttribute("d", outlines.join(""));
    const label = t(
      "{wrong, plural, =0 {Board} one {Board, with # wrong mark} other {Board, with # wrong marks}}",
      { wrong: wrong.length },
    );
    this.element.setAttribute("aria-label", label);
  }
}
